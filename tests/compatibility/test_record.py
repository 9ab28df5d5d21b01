import pytest

from tests.compatibility import record


def test_this_version_is_recorded_and_is_not_recorded_again_unasked(capsys, monkeypatch):
    monkeypatch.setattr(record, "_record", lambda *_: pytest.fail("run python -m tests.compatibility.record"))
    with pytest.raises(SystemExit):
        record.main([])
    assert "already recorded" in capsys.readouterr().err
