from django.core.management import call_command


def test_the_migrations_match_the_models(database, capsys):
    call_command("makemigrations", "--check", "--dry-run")
    assert "No changes detected" in capsys.readouterr().out


def test_djangos_checks_pass(capsys):
    call_command("check", fail_level="WARNING")
    assert "no issues" in capsys.readouterr().out
