import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import bowang.core.clock


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("accounts", "__first__"),
        ("tables", "0001_initial"),
        ("wallet", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="ButlerNote",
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
                ("minutes_a_day", models.PositiveSmallIntegerField(null=True)),
                ("dismissed", models.JSONField(default=list, help_text="The keys of reminders.")),
                ("dismissed_on", models.DateField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Ticket",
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
                ("game", models.CharField(max_length=32)),
                ("tier", models.CharField(max_length=32)),
                ("since", models.DateTimeField()),
                (
                    "until",
                    models.DateTimeField(help_text="Past this, the player has gone, unless they ask again."),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Announcement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("zh_hans", models.TextField(blank=True, max_length=500, verbose_name="简体中文")),
                ("zh_hant", models.TextField(blank=True, max_length=500, verbose_name="繁體中文")),
                ("en", models.TextField(blank=True, max_length=500, verbose_name="English")),
                ("starts_at", models.DateTimeField(default=bowang.core.clock.now, verbose_name="Shown from")),
                (
                    "ends_at",
                    models.DateTimeField(
                        blank=True, help_text="Empty means no end.", null=True, verbose_name="Shown until"
                    ),
                ),
            ],
            options={
                "verbose_name": "announcement",
                "verbose_name_plural": "announcements",
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("en", ""), ("zh_hans", ""), ("zh_hant", ""), _negated=True),
                        name="announcements_say_something",
                        violation_error_message="Write it in at least one language.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("ends_at", None), ("ends_at__gte", models.F("starts_at")), _connector="OR"
                        ),
                        name="announcements_end_after_starting",
                        violation_error_message="It cannot end before it starts.",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Enquiry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting for staff"),
                            ("answered", "Answered"),
                            ("closed", "Closed"),
                        ],
                        default="waiting",
                        max_length=8,
                        verbose_name="Status",
                    ),
                ),
                ("is_unread", models.BooleanField(default=False, help_text="By the player.")),
                ("page", models.CharField(blank=True, max_length=200, verbose_name="Asked on")),
                (
                    "said",
                    models.TextField(
                        blank=True, help_text="By the butler. Empty if it was about a hand in play."
                    ),
                ),
                ("created_at", models.DateTimeField(verbose_name="Created")),
                ("changed_at", models.DateTimeField(verbose_name="Last message")),
                (
                    "hand",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="tables.handrecord",
                    ),
                ),
                (
                    "order",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="wallet.order",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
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
                "verbose_name": "ticket",
                "verbose_name_plural": "tickets",
                "indexes": [
                    models.Index(
                        condition=models.Q(("state", "waiting")),
                        fields=["changed_at"],
                        name="tickets_waiting",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Favourite",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=32)),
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
                "constraints": [models.UniqueConstraint(fields=("user", "game"), name="one_star_a_game")],
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "nickname",
                    models.CharField(help_text="The reported player's, at the time.", max_length=16),
                ),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("collusion", "Collusion"),
                            ("abuse", "Abuse"),
                            ("stalling", "Stalling"),
                            ("name", "Offensive nickname"),
                        ],
                        max_length=16,
                        verbose_name="Reason",
                    ),
                ),
                ("note", models.TextField(blank=True, verbose_name="Note")),
                (
                    "chat",
                    models.JSONField(
                        blank=True, default=list, help_text="What the reported player typed there."
                    ),
                ),
                ("created_at", models.DateTimeField(verbose_name="Time")),
                (
                    "state",
                    models.CharField(
                        choices=[("open", "Open"), ("closed", "Closed")],
                        default="open",
                        max_length=8,
                        verbose_name="Status",
                    ),
                ),
                ("closed_at", models.DateTimeField(blank=True, null=True)),
                ("resolution", models.TextField(blank=True, verbose_name="Resolution")),
                (
                    "closed_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "hand",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tables.handrecord",
                    ),
                ),
                (
                    "reported",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="tables.head",
                    ),
                ),
            ],
            options={
                "verbose_name": "report",
                "verbose_name_plural": "reports",
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("state", "open")),
                        fields=("reporter", "reported", "reason", "table"),
                        name="one_open_report_a_table",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("state", "open"), ("table", None)),
                        fields=("reporter", "reported", "reason"),
                        name="one_open_report_elsewhere",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("reporter", models.F("reported")), _negated=True),
                        name="no_reporting_oneself",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("closed_at", None), ("state", "open")),
                            models.Q(("closed_at__isnull", False), ("state", "closed")),
                            _connector="OR",
                        ),
                        name="closed_reports_say_when",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Room",
            fields=[
                ("code", models.CharField(max_length=6, primary_key=True, serialize=False)),
                (
                    "password",
                    models.CharField(blank=True, help_text="Hashed; empty for none.", max_length=128),
                ),
                (
                    "table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="tables.head"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Standing",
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
                "indexes": [
                    models.Index(fields=["game", "-grade", "-rating", "-wins", "user"], name="leaderboard")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("user", "game"), name="one_standing_a_game"),
                    models.CheckConstraint(
                        condition=models.Q(("wins__lte", models.F("hands"))), name="no_more_wins_than_hands"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="UncountedHand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "hand",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="tables.handrecord"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="EnquiryMessage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
                ("sent_at", models.DateTimeField()),
                (
                    "enquiry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to="lobby.enquiry",
                    ),
                ),
                (
                    "staff",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("expires_at", models.DateTimeField()),
                (
                    "recipient",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "sender",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="lobby.room"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("sender", "recipient"), name="one_invitation_a_pair")
                ],
            },
        ),
    ]
