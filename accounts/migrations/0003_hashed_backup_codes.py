import hashlib

from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from django.apps.registry import Apps
from django.db import migrations


def hash_codes(apps: Apps, schema_editor: object) -> None:
    for row in apps.get_model("mfa", "Authenticator").objects.filter(type="recovery_codes"):
        codes = RecoveryCodes(row).get_unused_codes()
        row.data = {
            "digests": [hashlib.sha256(f"{row.user_id}:{code}".encode()).hexdigest() for code in codes]
        }
        row.save(update_fields=["data"])


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_unsaved_secrets_and_renamings"),
        ("mfa", "0003_authenticator_type_uniq"),
    ]

    operations = [migrations.RunPython(hash_codes)]
