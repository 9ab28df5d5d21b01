"""Starting and stopping, as an operator does."""

import re
import signal
import socket

import httpx
import pytest

from bench.surroundings import spare_port
from tests.support.hall import deal


def refusal(done):
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    return done.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_prints_its_address_and_an_admin_link_and_stops_cleanly_in_mid_hand(new_hall, stop):
    # A script's background job ignores Ctrl-C, and the hall would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    hall = new_hall().start(from_nothing=stop is signal.SIGINT)
    assert f"open at {hall.url}/" in hall.output
    link = re.search(r"http://\S+/first-admin/\S+", hall.output)[0]
    assert httpx.get(link, trust_env=False).status_code == 200
    assert (hall.home / "secret_key").stat().st_mode & 0o077 == 0
    pair = hall.matched_pair()
    deal(*pair)

    greeting = hall.output
    hall.process.send_signal(stop)
    assert hall.process.wait(20) == 0
    assert hall.output == greeting + "The hall is closed.\n"
    hall.start()
    assert pair[0].sit().state["hand"] == pair[1].state["hand"]


def test_a_busy_port(new_hall):
    hall = new_hall()
    with socket.create_server(("127.0.0.1", hall.port)):
        assert f"port {hall.port} is in use" in refusal(hall.run("serve", "--port", str(hall.port)))


def test_an_unwritable_data_folder(new_hall, tmp_path):
    (tmp_path / "file").touch()
    assert "cannot write to the data folder" in refusal(new_hall("file/home").run("serve"))


def test_a_second_hall_or_a_worker_on_the_same_data(hall):
    assert "already running" in refusal(hall.run("serve", "--port", str(spare_port())))
    assert "REDIS_URL" in refusal(hall.run("worker"))


def test_an_audit_of_no_hall(new_hall):
    assert "bowang serve" in refusal(new_hall().run("audit"))


@pytest.mark.parametrize(
    "setting",
    [
        {"BOWANG_PACE": "fast"},
        {"BOWANG_PACE": "nan"},
        {"BOWANG_SIGNUPS_PER_HOUR": "-1"},
        {"BOWANG_FORFEIT_PERCENT": "101"},
        {"BOWANG_TIME_ZONE": "Mars/Olympus"},
        {"BOWANG_TLS_PROXIES": "nginx"},
        {"DATABASE_URL": "mysql://127.0.0.1/hall"},
        {"REDIS_URL": "redis://127.0.0.1/0"},
    ],
    ids=str,
)
def test_a_bad_setting_is_named(new_hall, setting):
    assert next(iter(setting)) in refusal(new_hall(**setting).run("serve"))
