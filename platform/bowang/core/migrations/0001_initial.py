import django.core.serializers.json
import django.core.validators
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
                (
                    "key",
                    models.CharField(
                        default="", help_text="A fingerprint of the node's secret key.", max_length=16
                    ),
                ),
                (
                    "resumed",
                    models.BigIntegerField(
                        default=0, help_text="When it last came back from missing a beat."
                    ),
                ),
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
                    "maintenance",
                    models.BooleanField(
                        default=False,
                        help_text="Hands in play finish and are paid. No new one starts, and everybody keeps their seat.",
                        verbose_name="Maintenance",
                    ),
                ),
                (
                    "guest_play",
                    models.BooleanField(
                        default=True,
                        help_text="When this is off, players must register first.",
                        verbose_name="Guests may play",
                    ),
                ),
                (
                    "welcome_beans",
                    models.PositiveIntegerField(default=10000, verbose_name="Beans as a welcome"),
                ),
                (
                    "check_in_beans",
                    models.PositiveIntegerField(default=1000, verbose_name="Beans for a daily check-in"),
                ),
                ("relief_beans", models.PositiveIntegerField(default=2000, verbose_name="Beans as relief")),
                (
                    "broke_below",
                    models.PositiveIntegerField(
                        default=500,
                        help_text="Keep it at or above what the cheapest table needs.",
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="Relief is for players with fewer beans than",
                    ),
                ),
                (
                    "reliefs_a_day",
                    models.PositiveIntegerField(
                        default=2,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Reliefs a day",
                    ),
                ),
                (
                    "daily_result_cap",
                    models.PositiveIntegerField(
                        default=200000,
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="Most that a player may win or lose in a day",
                    ),
                ),
                (
                    "daily_pair_cap",
                    models.PositiveIntegerField(
                        default=60000,
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="Most that may pass between two players in a day",
                    ),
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
                    "currency",
                    models.CharField(
                        choices=[
                            ("CNY", "CNY"),
                            ("HKD", "HKD"),
                            ("TWD", "TWD"),
                            ("SGD", "SGD"),
                            ("MYR", "MYR"),
                            ("USD", "USD"),
                            ("CAD", "CAD"),
                            ("AUD", "AUD"),
                            ("EUR", "EUR"),
                            ("GBP", "GBP"),
                        ],
                        default="CNY",
                        max_length=3,
                        verbose_name="Currency",
                    ),
                ),
                (
                    "daily_cap",
                    models.PositiveIntegerField(
                        default=50000, verbose_name="Most that a player may pay in a day"
                    ),
                ),
                (
                    "monthly_cap",
                    models.PositiveIntegerField(
                        default=200000, verbose_name="Most that a player may pay in a month"
                    ),
                ),
                (
                    "codes_alone",
                    models.PositiveIntegerField(
                        default=1000000,
                        verbose_name="Most beans that one member of staff may issue as codes in a day",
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
                (
                    "adjust_alone",
                    models.PositiveIntegerField(
                        default=50000, verbose_name="Most beans that one member of staff may adjust in a day"
                    ),
                ),
            ],
            options={
                "verbose_name": "hall settings",
                "verbose_name_plural": "hall settings",
                "constraints": [
                    models.CheckConstraint(condition=models.Q(("id", 1)), name="one_policy"),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("check_in_beans__gt", 0), ("relief_beans__gt", 0), _connector="OR"
                        ),
                        name="free_play_remains",
                        violation_error_message="Free play must remain: keep the check-in or relief above 0.",
                    ),
                ],
            },
        ),
    ]
