import django.core.serializers.json
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="JournalEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(verbose_name="Time")),
                (
                    "staff_id",
                    models.BigIntegerField(help_text="Null for a command on the server.", null=True),
                ),
                ("staff", models.CharField(max_length=30, verbose_name="Staff")),
                ("action", models.CharField(max_length=64, verbose_name="Action")),
                ("target", models.CharField(max_length=100, verbose_name="Target")),
                ("player_id", models.BigIntegerField(db_index=True, null=True, verbose_name="player")),
                (
                    "details",
                    models.JSONField(
                        default=dict,
                        encoder=django.core.serializers.json.DjangoJSONEncoder,
                        verbose_name="Details",
                    ),
                ),
            ],
            options={
                "verbose_name": "audit log entry",
                "verbose_name_plural": "audit log",
            },
        ),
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
                (
                    "offline_instructions",
                    models.TextField(
                        blank=True,
                        help_text="Empty switches it off.",
                        max_length=1000,
                        verbose_name="How to pay by offline transfer",
                    ),
                ),
                (
                    "refund_alone",
                    models.PositiveIntegerField(
                        default=10000,
                        verbose_name="Most that one member of staff may refund a player in a day",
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
