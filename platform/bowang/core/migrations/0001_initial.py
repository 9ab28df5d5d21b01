from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Lease",
            fields=[
                ("node", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("until", models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Policy",
            fields=[
                (
                    "id",
                    models.SmallIntegerField(default=1, editable=False, primary_key=True, serialize=False),
                ),
                (
                    "match_bots",
                    models.BooleanField(
                        default=True,
                        help_text="Only at each game's lowest tier.",
                        verbose_name="Bots fill quick matches",
                    ),
                ),
                (
                    "house_daily_loss",
                    models.PositiveIntegerField(
                        default=200000, verbose_name="Most that bots may lose in a day"
                    ),
                ),
            ],
            options={
                "verbose_name": "hall settings",
                "verbose_name_plural": "hall settings",
                "constraints": [models.CheckConstraint(condition=models.Q(("id", 1)), name="one_policy")],
            },
        ),
    ]
