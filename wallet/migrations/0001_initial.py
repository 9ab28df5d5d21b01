import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Transfer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=100, unique=True)),
                (
                    "cause",
                    models.CharField(
                        choices=[
                            ("welcome", "Welcome gift"),
                            ("check_in", "Daily check-in"),
                            ("relief", "Relief"),
                            ("bots", "Bots' result for a day"),
                            ("stake", "Held for a hand"),
                            ("hand", "Hand played"),
                            ("void", "Hand voided"),
                            ("closed", "Account deleted"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "reference",
                    models.CharField(
                        blank=True, help_text="A URL name, a colon and its argument.", max_length=100
                    ),
                ),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Account",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=32, null=True, unique=True)),
                ("free", models.BigIntegerField(default=0)),
                ("held", models.BigIntegerField(default=0)),
                (
                    "user",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Grant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "cause",
                    models.CharField(
                        choices=[
                            ("welcome", "Welcome gift"),
                            ("check_in", "Daily check-in"),
                            ("relief", "Relief"),
                            ("bots", "Bots' result for a day"),
                            ("stake", "Held for a hand"),
                            ("hand", "Hand played"),
                            ("void", "Hand voided"),
                            ("closed", "Account deleted"),
                        ],
                        max_length=16,
                    ),
                ),
                ("day", models.DateField()),
                ("address", models.CharField(max_length=64)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("free", models.BigIntegerField()),
                ("held", models.BigIntegerField()),
                ("total_after", models.BigIntegerField()),
                (
                    "account",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to="wallet.account",
                    ),
                ),
                (
                    "transfer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to="wallet.transfer",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="account",
            constraint=models.CheckConstraint(
                condition=models.Q(("user__isnull", True), ("name__isnull", True), _connector="XOR"),
                name="account_has_one_owner",
            ),
        ),
        migrations.AddConstraint(
            model_name="account",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("user__isnull", True), models.Q(("free__gte", 0), ("held__gte", 0)), _connector="OR"
                ),
                name="no_negative_player_balance",
            ),
        ),
        migrations.AddIndex(
            model_name="grant",
            index=models.Index(fields=["address", "day"], name="grants_by_address"),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["account", "id"], name="statement"),
        ),
    ]
