import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "__first__"),
    ]

    operations = [
        migrations.CreateModel(
            name="Sighting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.CharField(max_length=160, unique=True)),
                (
                    "refund",
                    models.CharField(blank=True, help_text="A refund's number in the bill.", max_length=128),
                ),
                ("day", models.DateField()),
            ],
        ),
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
                            ("recharge", "Recharge"),
                            ("refund", "Refund"),
                            ("refund_failed", "Returned, as the payment stands"),
                            ("chargeback", "Payment reversed"),
                            ("adjustment", "Adjusted by staff"),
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
                ("at", models.DateTimeField(db_index=True)),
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
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("user__isnull", True), ("name__isnull", True), _connector="XOR"),
                        name="account_has_one_owner",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("user__isnull", True),
                            models.Q(("free__gte", 0), ("held__gte", 0)),
                            _connector="OR",
                        ),
                        name="no_negative_player_balance",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Adjustment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.UUIDField(
                        help_text="From the form, so that sending it twice adjusts once.", unique=True
                    ),
                ),
                ("beans", models.BigIntegerField(verbose_name="Beans")),
                ("is_write_off", models.BooleanField(default=False, verbose_name="Debt written off")),
                ("reason", models.CharField(max_length=200, verbose_name="Reason")),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("proposed", "Awaiting a second approval"),
                            ("done", "Applied"),
                            ("declined", "Declined"),
                        ],
                        max_length=16,
                        verbose_name="Status",
                    ),
                ),
                ("created_at", models.DateTimeField(verbose_name="Created")),
                (
                    "approved_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="Approved by",
                    ),
                ),
                (
                    "asked_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="Asked by",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="player",
                    ),
                ),
            ],
            options={
                "verbose_name": "adjustment",
                "verbose_name_plural": "adjustments",
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("beans", 0), _negated=True), name="adjustment_is_something"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("asked_by", models.F("approved_by")), _negated=True),
                        name="adjustment_seconded",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("user", models.F("asked_by")), _negated=True),
                            models.Q(("user", models.F("approved_by")), _negated=True),
                        ),
                        name="no_adjusting_oneself",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="CodeBatch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("label", models.CharField(max_length=32, unique=True, verbose_name="Name")),
                ("beans", models.PositiveIntegerField(verbose_name="Beans for each code")),
                (
                    "price",
                    models.PositiveIntegerField(help_text="Nothing for a gift.", verbose_name="Face price"),
                ),
                ("currency", models.CharField(max_length=3, verbose_name="Currency")),
                ("count", models.PositiveIntegerField(verbose_name="Number of codes")),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("proposed", "Awaiting a second approval"),
                            ("issued", "Issued"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        max_length=16,
                        verbose_name="Status",
                    ),
                ),
                ("created_at", models.DateTimeField(verbose_name="Created")),
                ("expires_at", models.DateTimeField(verbose_name="Expires")),
                (
                    "approved_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="Approved by",
                    ),
                ),
                (
                    "issued_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="Issued by",
                    ),
                ),
            ],
            options={
                "verbose_name": "batch of top-up codes",
                "verbose_name_plural": "top-up codes",
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("beans__gt", 0), ("count__gt", 0)), name="batch_is_something"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("issued_by", models.F("approved_by")), _negated=True),
                        name="batch_approved_by_another",
                    ),
                ],
            },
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
                            ("recharge", "Recharge"),
                            ("refund", "Refund"),
                            ("refund_failed", "Returned, as the payment stands"),
                            ("chargeback", "Payment reversed"),
                            ("adjustment", "Adjusted by staff"),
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
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["address", "day"], name="grants_by_address"),
                    models.Index(fields=["user", "cause", "day"], name="grants_by_player"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Mismatch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("channel", models.CharField(max_length=16, verbose_name="Channel")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("missing_here", "Missing here"),
                            ("missing_there", "Missing at the provider"),
                            ("amount", "Different amount"),
                            ("merchant", "Another merchant's"),
                            ("twice", "Paid twice"),
                            ("deleted", "Paid after the account was deleted"),
                        ],
                        max_length=16,
                        verbose_name="Kind",
                    ),
                ),
                ("order_number", models.CharField(max_length=128, verbose_name="Order number")),
                (
                    "transaction",
                    models.CharField(blank=True, max_length=128, verbose_name="Provider's transaction"),
                ),
                (
                    "theirs",
                    models.JSONField(default=dict, help_text="The provider's `Payment`, if it has one."),
                ),
                ("found_at", models.DateTimeField(verbose_name="Found")),
                ("closed_at", models.DateTimeField(null=True, verbose_name="Closed")),
                ("resolution", models.CharField(blank=True, max_length=200, verbose_name="Resolution")),
            ],
            options={
                "verbose_name": "mismatch",
                "verbose_name_plural": "mismatches",
                "constraints": [
                    models.UniqueConstraint(
                        fields=("channel", "kind", "order_number", "transaction"), name="one_mismatch"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("channel", models.CharField(max_length=16)),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("body", models.BinaryField()),
                ("facts", models.JSONField()),
                ("received_at", models.DateTimeField()),
                ("due_at", models.DateTimeField(help_text="Null once its facts are applied.", null=True)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="notices_due"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Order",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.CharField(max_length=32, unique=True, verbose_name="Order number")),
                ("channel", models.CharField(max_length=16, verbose_name="Channel")),
                ("merchant", models.CharField(blank=True, max_length=128, verbose_name="Merchant")),
                ("pack", models.CharField(max_length=32, verbose_name="pack")),
                ("beans", models.PositiveIntegerField(verbose_name="Beans")),
                ("price", models.PositiveIntegerField(verbose_name="Price")),
                ("currency", models.CharField(max_length=3, verbose_name="Currency")),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("pending", "Awaiting payment"),
                            ("paid", "Paid"),
                            ("expired", "Expired"),
                            ("cancelled", "Cancelled"),
                            ("failed", "Not paid"),
                        ],
                        default="pending",
                        max_length=16,
                        verbose_name="Status",
                    ),
                ),
                (
                    "note",
                    models.CharField(
                        blank=True,
                        help_text="Why it failed, for the player.",
                        max_length=200,
                        verbose_name="Note",
                    ),
                ),
                (
                    "payer_note",
                    models.CharField(blank=True, max_length=100, verbose_name="Payer's reference"),
                ),
                (
                    "checkout",
                    models.JSONField(
                        default=dict, help_text="What the provider gave the player to pay with."
                    ),
                ),
                (
                    "transaction",
                    models.CharField(blank=True, max_length=128, verbose_name="Provider's transaction"),
                ),
                (
                    "returned",
                    models.PositiveIntegerField(
                        default=0, help_text="With refunds under way.", verbose_name="Refunded"
                    ),
                ),
                ("created_at", models.DateTimeField(verbose_name="Created")),
                ("expires_at", models.DateTimeField(verbose_name="Expires")),
                ("paid_at", models.DateTimeField(db_index=True, null=True, verbose_name="Paid at")),
                ("due_at", models.DateTimeField(help_text="When to poll or expire it.", null=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="player",
                    ),
                ),
            ],
            options={
                "verbose_name": "order",
                "verbose_name_plural": "orders",
                "indexes": [
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="orders_due"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("transaction", ""), _negated=True),
                        fields=("channel", "transaction"),
                        name="one_order_a_transaction",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("returned__lte", models.F("price"))),
                        name="refunds_within_payment",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="OwnLimit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "period",
                    models.CharField(choices=[("day", "Today"), ("month", "This month")], max_length=8),
                ),
                ("amount", models.PositiveIntegerField(null=True)),
                ("raised_to", models.PositiveIntegerField(null=True)),
                (
                    "raised_at",
                    models.DateTimeField(
                        help_text="When `raised_to` takes the place of `amount`.", null=True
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
                "constraints": [
                    models.UniqueConstraint(fields=("user", "period"), name="one_limit_a_period")
                ],
            },
        ),
        migrations.CreateModel(
            name="Pack",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=32, verbose_name="Name")),
                ("beans", models.PositiveIntegerField(verbose_name="Beans")),
                ("price", models.PositiveIntegerField(verbose_name="Price")),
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
                ("on_sale", models.BooleanField(default=True, verbose_name="On sale")),
            ],
            options={
                "verbose_name": "pack",
                "verbose_name_plural": "packs",
                "ordering": ["price"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("beans__gt", 0), ("price__gt", 0)), name="pack_is_something"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Payer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("declared_adult_at", models.DateTimeField(null=True)),
                ("excluded_until", models.DateTimeField(null=True)),
                (
                    "user",
                    models.OneToOneField(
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
            options={
                "indexes": [models.Index(fields=["account", "id"], name="statement")],
            },
        ),
        migrations.CreateModel(
            name="Code",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                (
                    "batch",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="codes",
                        to="wallet.codebatch",
                    ),
                ),
                (
                    "order",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="wallet.order",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Refund",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.CharField(max_length=160, unique=True, verbose_name="Refund number")),
                (
                    "is_chargeback",
                    models.BooleanField(default=False, verbose_name="Taken back at the provider"),
                ),
                ("amount", models.PositiveIntegerField(verbose_name="Amount")),
                ("beans", models.PositiveIntegerField(verbose_name="Beans")),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("proposed", "Awaiting a second approval"),
                            ("pending", "Refund under way"),
                            ("done", "Refunded"),
                            ("failed", "Refund failed"),
                            ("declined", "Declined"),
                        ],
                        max_length=16,
                        verbose_name="Status",
                    ),
                ),
                ("reason", models.CharField(blank=True, max_length=200, verbose_name="Reason")),
                ("created_at", models.DateTimeField(verbose_name="Created")),
                ("due_at", models.DateTimeField(help_text="When to ask the provider.", null=True)),
                (
                    "approved_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="Approved by",
                    ),
                ),
                (
                    "asked_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="Asked by",
                    ),
                ),
                (
                    "order",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="refunds",
                        to="wallet.order",
                        verbose_name="order",
                    ),
                ),
            ],
            options={
                "verbose_name": "refund",
                "verbose_name_plural": "refunds",
                "indexes": [
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="refunds_due"
                    )
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("asked_by", models.F("approved_by")), _negated=True),
                        name="second_pair_of_eyes",
                    )
                ],
            },
        ),
    ]
