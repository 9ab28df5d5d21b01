import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0006_tournaments"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="allows_bots",
            field=models.BooleanField(default=False, help_text="Bot accounts may enter."),
        ),
        migrations.AlterField(
            model_name="report",
            name="reason",
            field=models.CharField(
                choices=[
                    ("collusion", "Collusion"),
                    ("abuse", "Abuse"),
                    ("stalling", "Stalling"),
                    ("name", "Offensive nickname"),
                    ("program", "A program posing as a person"),
                ],
                max_length=16,
                verbose_name="Reason",
            ),
        ),
        migrations.CreateModel(
            name="BotStanding",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=32)),
                ("hands", models.IntegerField(default=0)),
                ("wins", models.IntegerField(default=0)),
                ("best", models.BigIntegerField(help_text="The most points won in one hand.", null=True)),
                ("rated_hands", models.IntegerField(default=0)),
                (
                    "met",
                    models.JSONField(
                        default=list, help_text="Rated opponents' numbers, until there are enough."
                    ),
                ),
                ("opponents", models.SmallIntegerField(default=0, help_text="How many are in `met`.")),
                (
                    "grade",
                    models.SmallIntegerField(
                        choices=[(0, "Unrated"), (1, "Provisional"), (2, "Established")], default=0
                    ),
                ),
                ("rating", models.FloatField()),
                ("deviation", models.FloatField()),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("user", "game"), name="one_bot_standing_a_game")
                ],
            },
        ),
    ]
