from typing import Any

from django.db import migrations, models


def keep_the_stricter(apps: Any, schema_editor: object) -> None:
    stricter = apps.get_model("core", "Policy").objects.filter(codes_alone__lt=models.F("adjust_alone"))
    stricter.update(adjust_alone=models.F("codes_alone"))


class Migration(migrations.Migration):
    dependencies = [
        ("core", "0002_receipts_and_approvals"),
    ]

    operations = [
        migrations.RunPython(keep_the_stricter),
        migrations.RemoveField(
            model_name="policy",
            name="codes_alone",
        ),
        migrations.AlterField(
            model_name="policy",
            name="adjust_alone",
            field=models.PositiveIntegerField(
                default=50000,
                verbose_name="Most beans that one member of staff may adjust or issue as codes in a day",
            ),
        ),
    ]
