from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0005_portraits")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="preferences",
            field=models.JSONField(blank=True, default=dict, editable=False),
        ),
    ]
