from importlib import import_module

from allauth.mfa.models import Authenticator
from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from django.apps import apps

from accounts import backup_codes


def test_codes_that_were_stored_as_a_seed_go_on_working_once_each_without_it(staff):
    user = staff()
    stored = RecoveryCodes.activate(user)
    used, unused, *_others = stored.get_unused_codes()
    stored.validate_code(used)
    import_module("accounts.migrations.0003_hashed_backup_codes").hash_codes(apps, None)
    assert list(Authenticator.objects.get(type="recovery_codes").data) == ["digests"]
    assert [backup_codes.spend(user, code) for code in (used, unused, unused)] == [False, True, False]
