import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Head",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("game", models.CharField(max_length=32)),
                ("kind", models.CharField(max_length=16)),
                ("tier", models.CharField(blank=True, max_length=32)),
                ("position", models.IntegerField(default=0)),
                ("deadline", models.BigIntegerField(help_text="Milliseconds since 1970.", null=True)),
                (
                    "snapshot",
                    models.JSONField(help_text="The table as it opened, or as its last hand left it."),
                ),
                ("is_open", models.BooleanField(default=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("deadline__isnull", False)), fields=["deadline"], name="due"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="HandRecord",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("game", models.CharField(max_length=32)),
                ("rules_version", models.IntegerField()),
                ("chance_version", models.IntegerField()),
                ("terms", models.JSONField()),
                (
                    "house_stake",
                    models.BigIntegerField(default=0, help_text="The beans that are held for its bots."),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("unsettled", "Unsettled"),
                            ("settled", "Settled"),
                            ("void", "Void"),
                        ],
                        default="open",
                        max_length=16,
                    ),
                ),
                ("started_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField(null=True)),
                ("events", models.JSONField(default=list)),
                (
                    "views",
                    models.JSONField(
                        default=list, help_text="Each seat's last view, and then a spectator's."
                    ),
                ),
                ("result", models.JSONField(null=True)),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="tables.head"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LogRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "table", "position", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("position", models.IntegerField()),
                ("at", models.BigIntegerField()),
                ("change", models.JSONField()),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tables.head",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.SmallIntegerField()),
                ("stake", models.BigIntegerField(default=0)),
                ("beans", models.BigIntegerField(default=0)),
                (
                    "hand",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participants",
                        to="tables.handrecord",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SeatClaim",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="tables.head"
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="handrecord",
            index=models.Index(
                condition=models.Q(("status", "unsettled")), fields=["ended_at"], name="unsettled"
            ),
        ),
    ]
