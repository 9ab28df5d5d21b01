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
            ],
            options={
                "verbose_name": "finished hand",
                "verbose_name_plural": "finished hands",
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
            ],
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
            ],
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
            ],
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
            ],
        ),
        migrations.CreateModel(
            name="Share",
            fields=[
                ("token", models.CharField(max_length=32, primary_key=True, serialize=False)),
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
            ],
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
        migrations.AddIndex(
            model_name="head",
            index=models.Index(
                condition=models.Q(("deadline__isnull", False)), fields=["deadline"], name="due"
            ),
        ),
        migrations.AddIndex(
            model_name="head",
            index=models.Index(condition=models.Q(("is_open", True)), fields=["game"], name="live"),
        ),
        migrations.AddField(
            model_name="handrecord",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="tables.head"
            ),
        ),
        migrations.AddField(
            model_name="participant",
            name="hand",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="participants",
                to="tables.handrecord",
            ),
        ),
        migrations.AddField(
            model_name="participant",
            name="user",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="remark",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="tables.head"
            ),
        ),
        migrations.AddField(
            model_name="remark",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="scorecard",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="tables.head"
            ),
        ),
        migrations.AddField(
            model_name="scoredhand",
            name="card",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="scored", to="tables.scorecard"
            ),
        ),
        migrations.AddField(
            model_name="scoredhand",
            name="hand",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="tables.handrecord"
            ),
        ),
        migrations.AddField(
            model_name="scorerow",
            name="card",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="rows", to="tables.scorecard"
            ),
        ),
        migrations.AddField(
            model_name="scorerow",
            name="user",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="seatclaim",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="tables.head"
            ),
        ),
        migrations.AddField(
            model_name="share",
            name="participant",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="share", to="tables.participant"
            ),
        ),
        migrations.AddField(
            model_name="watchpass",
            name="table",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="tables.head",
            ),
        ),
        migrations.AddField(
            model_name="watchpass",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddIndex(
            model_name="recording",
            index=models.Index(
                condition=models.Q(("waiting_since__isnull", False)),
                fields=["waiting_since"],
                name="unfilmed",
            ),
        ),
        migrations.AddIndex(
            model_name="handrecord",
            index=models.Index(
                condition=models.Q(("status", "unsettled")), fields=["ended_at"], name="unsettled"
            ),
        ),
        migrations.AddIndex(
            model_name="handrecord",
            index=models.Index(fields=["ended_at"], name="ended"),
        ),
        migrations.AddIndex(
            model_name="handrecord",
            index=models.Index(condition=models.Q(("status", "open")), fields=["table"], name="in_play"),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(
                condition=models.Q(("ended_at__isnull", False)), fields=["user", "ended_at"], name="lately"
            ),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(fields=["user", "id"], name="history"),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(fields=["user", "game", "id"], name="history_of_game"),
        ),
        migrations.AddConstraint(
            model_name="scoredhand",
            constraint=models.UniqueConstraint(fields=("card", "number"), name="one_hand_a_number"),
        ),
        migrations.AddConstraint(
            model_name="scorerow",
            constraint=models.UniqueConstraint(fields=("card", "user"), name="one_row_a_player"),
        ),
        migrations.AddConstraint(
            model_name="scorerow",
            constraint=models.UniqueConstraint(fields=("card", "bot_seat"), name="one_row_a_bot"),
        ),
        migrations.AddConstraint(
            model_name="scorerow",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("bot_seat__isnull", False), ("user__isnull", True)),
                    models.Q(("bot_seat__isnull", True), ("user__isnull", False)),
                    _connector="OR",
                ),
                name="row_of_player_or_bot",
            ),
        ),
        migrations.AddConstraint(
            model_name="watchpass",
            constraint=models.UniqueConstraint(fields=("table", "user"), name="one_pass_a_table"),
        ),
    ]
