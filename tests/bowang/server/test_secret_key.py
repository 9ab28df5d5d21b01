import pytest
from django.contrib.sessions.models import Session
from django.core.exceptions import ImproperlyConfigured

from bowang.config import data_folder
from bowang.core.realtime import leases
from bowang.server.checks import secret_key
from tests.support.callers import browser_of


@pytest.fixture
def restart(database, settings, tmp_path):
    """Reads the key as the settings do."""

    def read_key():
        settings.SECRET_KEY = data_folder.secret_key(tmp_path)

    settings.BOWANG_HOME = tmp_path
    data_folder.store_secret_key(tmp_path, settings.SECRET_KEY)
    return read_key


@pytest.mark.parametrize("content", [None, b"", b"\n", bytes(64), b"\xff\xfe", b"another key"])
@pytest.mark.parametrize("witness", ["lease", "session"])
def test_a_hall_with_players_starts_only_with_its_own_key(restart, guest, tmp_path, content, witness):
    player, file = guest(), tmp_path / "secret_key"
    leases.renew("node") if witness == "lease" else browser_of(player)
    own = file.read_bytes()
    file.unlink() if content is None else file.write_bytes(content)
    for _again in range(2):
        restart()
        with pytest.raises(ImproperlyConfigured, match=f"{file} is .*bowang restore.*bowang accept_key"):
            secret_key.require()
    file.write_bytes(own + b"\n")
    restart()
    secret_key.require()


def test_the_same_holds_for_a_key_in_the_environment(restart, guest, settings, monkeypatch, tmp_path):
    browser_of(guest())
    (tmp_path / "secret_key").unlink()
    monkeypatch.setenv("BOWANG_SECRET_KEY", settings.SECRET_KEY)
    secret_key.require()
    monkeypatch.setenv("BOWANG_SECRET_KEY", "mistyped")
    settings.SECRET_KEY = "mistyped"
    with pytest.raises(ImproperlyConfigured, match=r"^BOWANG_SECRET_KEY is not"):
        secret_key.require()


def test_a_hall_that_nobody_has_joined_is_given_a_new_key(restart, settings, tmp_path):
    leases.renew("node")
    (tmp_path / "secret_key").unlink()
    restart()
    secret_key.require()
    assert data_folder.stored_secret_key(tmp_path) == settings.SECRET_KEY


def test_accepting_a_key_ends_only_the_sessions_of_other_keys(restart, guest, settings, tmp_path):
    first = browser_of(guest())
    settings.SECRET_KEY = "a key that was used by mistake"
    browser_of(guest())
    leases.renew("node")
    restart()
    assert secret_key.fault()
    assert secret_key.accept() == 1
    assert secret_key.fault() is None
    assert Session.objects.get().pk == first.session.session_key
