from bench.suites.speed.heats import Heat


def test_a_race_inherits_none_of_an_operators_settings(monkeypatch, tmp_path):
    own = dict.fromkeys(("BOWANG_HOME", "BOWANG_SECRET_KEY", "DATABASE_URL", "REDIS_URL"), "the operator's")
    for name, value in (own | {"LANG": "zh_CN.UTF-8"}).items():
        monkeypatch.setenv(name, value)
    environment = Heat("counter", 1)._environment(tmp_path)
    assert "the operator's" not in environment.values()
    assert environment["LANG"] == "zh_CN.UTF-8"
