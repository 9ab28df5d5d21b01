import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_preferences"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.AlterField(
            model_name="unsavedsecret",
            name="kind",
            field=models.CharField(
                choices=[
                    ("recovery_code", "Recovery Code"),
                    ("backup_codes", "Backup Codes"),
                    ("top_up_codes", "Top Up Codes"),
                    ("bot_token", "Bot Token"),
                ],
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="bot_since",
            field=models.DateTimeField(blank=True, editable=False, help_text="Null for a person.", null=True),
        ),
        migrations.AddField(
            model_name="user",
            name="owner",
            field=models.ForeignKey(
                blank=True,
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="bots",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("bot_since__isnull", True),
                    ("deleted_at__isnull", False),
                    models.Q(("is_staff", False), ("nickname__startswith", "🤖")),
                    _connector="OR",
                ),
                name="bots_are_labelled",
            ),
        ),
    ]
