import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("accounts", "__first__"),
    ]

    operations = [
        migrations.CreateModel(
            name="GameSetting",
            fields=[
                ("game", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("offered", models.BooleanField(default=True)),
                (
                    "tiers",
                    models.JSONField(
                        default=dict, help_text="By tier, its changed base, entry and cap, and `off`."
                    ),
                ),
            ],
            options={
                "verbose_name": "games and tiers",
                "verbose_name_plural": "games and tiers",
            },
        ),
        migrations.CreateModel(
            name="Head",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("game", models.CharField(max_length=32)),
                ("kind", models.CharField(max_length=16)),
                ("tier", models.CharField(blank=True, max_length=32)),
                ("position", models.IntegerField(default=0)),
                ("deadline", models.BigIntegerField(help_text="Milliseconds since 1970.", null=True)),
                ("is_open", models.BooleanField(default=True)),
            ],
            options={
                "verbose_name": "live table",
                "verbose_name_plural": "live tables",
                "indexes": [
                    models.Index(
                        condition=models.Q(("deadline__isnull", False)), fields=["deadline"], name="due"
                    ),
                    models.Index(condition=models.Q(("is_open", True)), fields=["game"], name="live"),
                ],
            },
        ),
        migrations.CreateModel(
            name="LogRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "table_id", "position", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("table_id", models.UUIDField()),
                ("position", models.IntegerField()),
                ("at", models.BigIntegerField()),
                ("change", models.JSONField()),
            ],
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
                            ("open", "In play"),
                            ("unsettled", "Unsettled"),
                            ("settled", "Settled"),
                            ("void", "Voided"),
                        ],
                        default="open",
                        max_length=16,
                        verbose_name="Status",
                    ),
                ),
                ("started_at", models.DateTimeField(db_index=True)),
                ("ended_at", models.DateTimeField(null=True, verbose_name="Ended")),
                ("result", models.JSONField(null=True)),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="tables.head"
                    ),
                ),
            ],
            options={
                "verbose_name": "finished hand",
                "verbose_name_plural": "finished hands",
                "indexes": [
                    models.Index(
                        condition=models.Q(("status", "unsettled")), fields=["ended_at"], name="unsettled"
                    ),
                    models.Index(fields=["ended_at"], name="ended"),
                    models.Index(condition=models.Q(("status", "open")), fields=["table"], name="in_play"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Remark",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
                ("said_at", models.DateTimeField(db_index=True)),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="tables.head"
                    ),
                ),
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
            name="ScoreCard",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("game", models.CharField(max_length=32)),
                ("name", models.TextField(blank=True)),
                ("hands", models.IntegerField(help_text="How many were to be played.", null=True)),
                ("played", models.IntegerField()),
                (
                    "ending",
                    models.CharField(blank=True, help_text="Empty while it is running.", max_length=16),
                ),
                ("started_at", models.DateTimeField()),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="tables.head"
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
        migrations.CreateModel(
            name="WatchPass",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tables.head",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("table", "user"), name="one_pass_a_table")],
            },
        ),
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                (
                    "table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="snapshot",
                        serialize=False,
                        to="tables.head",
                    ),
                ),
                ("position", models.IntegerField()),
                ("terms", models.JSONField()),
                ("rest", models.JSONField()),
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
                ("points", models.BigIntegerField(default=0)),
                (
                    "game",
                    models.CharField(
                        default="", help_text="Copied as the hand ends, for the history.", max_length=32
                    ),
                ),
                (
                    "ended_at",
                    models.DateTimeField(help_text="Only if beans moved, for the daily caps.", null=True),
                ),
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
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("ended_at__isnull", False)),
                        fields=["user", "ended_at"],
                        name="lately",
                    ),
                    models.Index(fields=["user", "id"], name="history"),
                    models.Index(fields=["user", "game", "id"], name="history_of_game"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Recording",
            fields=[
                (
                    "hand",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="tables.handrecord",
                    ),
                ),
                ("script", models.BinaryField(help_text="Null if the rules changed in mid-hand.", null=True)),
                ("reel", models.BinaryField(help_text="Until the hand is filmed, only its last views.")),
                ("seed", models.CharField(help_text="Kept only until the hand is filmed.", max_length=64)),
                ("waiting_since", models.DateTimeField(help_text="Null once the hand is filmed.", null=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("waiting_since__isnull", False)),
                        fields=["waiting_since"],
                        name="unfilmed",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="ScoredHand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.IntegerField()),
                (
                    "points",
                    models.JSONField(help_text="By the id of the card's row, for those who were dealt in."),
                ),
                (
                    "card",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scored",
                        to="tables.scorecard",
                    ),
                ),
                (
                    "hand",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="tables.handrecord"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("card", "number"), name="one_hand_a_number")],
            },
        ),
        migrations.CreateModel(
            name="ScoreRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("bot_seat", models.SmallIntegerField(null=True)),
                ("points", models.BigIntegerField(default=0)),
                (
                    "card",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rows",
                        to="tables.scorecard",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("card", "user"), name="one_row_a_player"),
                    models.UniqueConstraint(fields=("card", "bot_seat"), name="one_row_a_bot"),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("bot_seat__isnull", False), ("user__isnull", True)),
                            models.Q(("bot_seat__isnull", True), ("user__isnull", False)),
                            _connector="OR",
                        ),
                        name="row_of_player_or_bot",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Share",
            fields=[
                ("token", models.CharField(max_length=32, primary_key=True, serialize=False)),
                (
                    "participant",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="share",
                        to="tables.participant",
                    ),
                ),
            ],
        ),
    ]
