import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("wallet", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="BillDay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("channel", models.CharField(max_length=16)),
                ("day", models.DateField()),
                (
                    "is_reconciled",
                    models.BooleanField(default=False, help_text="With the fetched bill or an uploaded one."),
                ),
                (
                    "trouble",
                    models.CharField(blank=True, help_text="Why the last try failed.", max_length=200),
                ),
                (
                    "due_at",
                    models.DateTimeField(help_text="When to fetch it. Null once that is done.", null=True),
                ),
            ],
        ),
        migrations.AddField(
            model_name="order",
            name="approved_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
                verbose_name="Approved by",
            ),
        ),
        migrations.AddField(
            model_name="order",
            name="credited_at",
            field=models.DateTimeField(null=True, verbose_name="Credited at"),
        ),
        migrations.AddField(
            model_name="order",
            name="is_claimed",
            field=models.BooleanField(default=False, help_text="The player says that the transfer is made."),
        ),
        migrations.AddField(
            model_name="order",
            name="is_clearing",
            field=models.BooleanField(default=False, help_text="Paid by a means that takes days to confirm."),
        ),
        migrations.AddField(
            model_name="order",
            name="refusal",
            field=models.CharField(blank=True, max_length=200, verbose_name="The provider's answer"),
        ),
        migrations.AddField(
            model_name="order",
            name="seconded_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
                verbose_name="Second approval",
            ),
        ),
        migrations.AddField(
            model_name="payer",
            name="excluded_since",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="refund",
            name="cause",
            field=models.CharField(blank=True, max_length=200, verbose_name="The provider's answer"),
        ),
        migrations.AddField(
            model_name="refund",
            name="made_at",
            field=models.DateTimeField(
                help_text="When the provider made it, as its bill will say.", null=True
            ),
        ),
        migrations.AddField(
            model_name="refund",
            name="needs_attention",
            field=models.BooleanField(default=False, verbose_name="Needs attention"),
        ),
        migrations.AlterField(
            model_name="mismatch",
            name="kind",
            field=models.CharField(
                choices=[
                    ("missing_here", "Missing here"),
                    ("missing_there", "Missing at the provider"),
                    ("amount", "Different amount"),
                    ("merchant", "Another merchant's"),
                    ("twice", "Paid twice"),
                    ("taken_back", "Paid, but its beans were taken back"),
                    ("deleted", "Paid after the account was deleted"),
                ],
                max_length=16,
                verbose_name="Kind",
            ),
        ),
        migrations.AddConstraint(
            model_name="order",
            constraint=models.CheckConstraint(
                condition=models.Q(("approved_by", models.F("seconded_by")), _negated=True),
                name="seconded_by_another",
            ),
        ),
        migrations.AddConstraint(
            model_name="billday",
            constraint=models.UniqueConstraint(fields=("channel", "day"), name="one_bill_a_day"),
        ),
    ]
