from datetime import timedelta

import pytest
from django.test import Client

import bowang.core.clock
from bowang.core.models import JournalEntry, Policy
from games.tables import staff_actions, tasks
from games.tables.models import HandRecord
from lobby.catalogue import services as catalogue
from lobby.hall.models import Announcement
from lobby.rooms import services as rooms
from tests.support.beans import set_beans
from tests.support.callers import Caller, browser_of
from tests.support.forms import OpenForm
from tests.support.hall_rules import at, save_settings
from wallet import ledger

pytestmark = pytest.mark.usefixtures("clock", "broker", "sound_ledger")

PASSWORD = "a long enough phrase"


def test_the_page_opens_on_the_defaults_and_saves_what_people_type(admin):
    page = admin.get(at("core_policy_changelist"), follow=True)
    assert 'value="100.00"' in page.text
    assert not Policy.objects.exists()
    assert save_settings(admin, refund_alone="¥２９.9", welcome_beans="5,000").status_code == 302
    assert (Policy.current().refund_alone, Policy.current().welcome_beans) == (2990, 5000)
    changes = JournalEntry.objects.get().details["changes"]
    assert changes == {"refund_alone": [10000, 2990], "welcome_beans": [10000, 5000]}


@pytest.mark.parametrize(
    "bad",
    [
        {"check_in_beans": 0, "relief_beans": 0},
        {"daily_pair_cap": 0},
        {"welcome_beans": -1},
        {"welcome_beans": "9" * 30},
        {"offline_instructions": "a\0"},
    ],
)
def test_bad_settings_are_explained_and_change_nothing(admin, bad):
    assert save_settings(admin, **bad).context["errors"]
    assert not Policy.objects.exists()


@pytest.mark.parametrize("role", ["support", "finance"])
def test_only_an_admin_reaches_the_settings(staff, role):
    client = browser_of(staff(role))
    assert client.get(at("core_policy_changelist")).status_code == 403
    assert client.get(at("core_policy_change", 1)).status_code == 403
    assert save_settings(client, maintenance=True).status_code == 403


def test_grants_follow_the_settings(admin, guest):
    save_settings(admin, welcome_beans=0, check_in_beans=0, relief_beans=70, broke_below=900, reliefs_a_day=1)
    user = guest()
    assert ledger.balance(user.pk).total == 0
    api = Caller(set_beans(user, 800))
    assert api.refused("post", "wallet/grants/check_in/") == (409, "not_due")
    assert api("get", "wallet/grants/") == [api("post", "wallet/grants/relief/")]
    assert ledger.balance(user.pk).total == 870
    assert api("get", "wallet/grants/") == []


class TestWithoutGuests:
    def test_a_stranger_registers_and_returns_to_the_invitation(self, admin, staff):
        room = rooms.create(user=staff(), listed=catalogue.listing("mahjong2"), seats=2, options={})
        save_settings(admin, guest_play=False)
        stranger, link = Client(), f"/r/{room.code}/"
        assert "Play as a guest" not in stranger.get("/").text + stranger.get("/account/sign-in/").text
        register = stranger.post(link).url
        assert register.startswith("/account/register/")
        code = stranger.post(register, {"username": "mei", "password": PASSWORD}).url
        assert OpenForm(stranger, code).send().url == link
        assert stranger.post(link).url == f"/tables/{room.table_id}/"

    def test_the_api_registers_but_lets_no_guest_in_or_play(self, admin, guest):
        old = Caller(guest())
        save_settings(admin, guest_play=False)
        refusal = (403, "registration_required")
        assert Caller().refused("post", "guests/") == refusal
        for path in ("practice/", "rooms/", "match/"):
            assert old.refused("post", path, game="mahjong2", tier="novice") == refusal
        old("post", "me/registration/", username="lan", password=PASSWORD)
        new = Caller(token=Caller()("post", "accounts/", username="mei", password=PASSWORD)["token"])
        assert all(each("post", "practice/", game="mahjong2")["table"] for each in (old, new))
        assert Caller().refused("post", "accounts/", username="mei", password=PASSWORD)[0] in (400, 409)

    def test_a_seated_guest_finishes_the_hand_and_is_not_dealt_another(self, admin, drive):
        table = drive().deal()
        save_settings(admin, guest_play=False)
        assert not table.play_out()["void"]
        assert table.deal().table.closed


class TestMaintenance:
    def sweep(self, broker):
        tasks.sweep_all()
        sent = len(broker.sent)
        broker.run()
        return sent

    @pytest.mark.parametrize("kind", ["match", "room", "practice"])
    def test_a_hand_is_finished_then_the_table_rests_and_deals_again(self, admin, drive, broker, kind):
        table = drive(kind=kind).deal()
        save_settings(admin, maintenance=True)
        assert staff_actions.hands_in_play().count() == 1
        table.play_out()
        seq = table.deal().frame(0)["seq"]
        assert HandRecord.objects.get().status == "settled"
        assert table.frame(0)["maintenance"]
        table.wait(3 * 3600)
        assert (self.sweep(broker), staff_actions.stuck().count(), table.frame(0)["seq"]) == (0, 0, seq)
        save_settings(admin, maintenance=False)
        self.sweep(broker)
        assert table.table.hand
        assert not table.frame(0)["maintenance"]

    def test_nobody_loses_a_seat_or_is_dealt_in_while_away(self, admin, drive, broker):
        table = drive(players=3, game="doudizhu")
        save_settings(admin, maintenance=True)
        table.send(0, type="ready")
        table.send(1, type="ready")
        table.connect(1, False)
        table.wait(3600)
        assert table.frame(2)["clock"] is None
        save_settings(admin, maintenance=False)
        self.sweep(broker)
        table.send(2, type="ready")
        table.wait(29)
        assert (len(table.table.users), table.table.hand) == (3, None)
        table.connect(1)
        assert table.deal().table.hand

    def test_no_table_opens_and_the_queue_waits(self, admin, guest, clock):
        waiting, late = Caller(guest()), Caller(guest())
        waiting("post", "match/", game="mahjong2", tier="novice")
        save_settings(admin, maintenance=True)
        for path in ("practice/", "rooms/", "match/"):
            assert late.refused("post", path, game="mahjong2", tier="novice") == (409, "maintenance")
        assert late("get", "hall/")["maintenance"]
        assert "under maintenance" in Client().get("/").text
        clock.advance(20)
        assert waiting("get", "match/") == {"table": None, "waiting": True}
        save_settings(admin, maintenance=False)
        assert waiting("get", "match/")["table"]


class TestAnnouncements:
    def test_they_show_as_text_in_the_nearest_language_while_they_run(self, clock):
        now = bowang.core.clock.now()
        times = {"starts_at": now + timedelta(hours=1), "ends_at": now + timedelta(hours=2)}
        Announcement.objects.create(zh_hans="今晚比赛", en="<b>Tonight</b>", **times)

        def shown(language):
            state = Client().get("/api/v1/hall/", headers={"Accept-Language": language}).json()
            return [each["text"] for each in state["announcements"]]

        assert shown("en") == []
        clock.advance(3600)
        assert (shown("en"), shown("zh-TW")) == (["<b>Tonight</b>"], ["今晚比赛"])
        assert "&lt;b&gt;Tonight" in Client().get("/", headers={"Accept-Language": "en"}).text
        clock.advance(3600)
        assert shown("en") == []

    def test_support_writes_them_and_finance_does_not(self, staff):
        support, url = browser_of(staff("support")), at("lobby_announcement_add")
        draft = {"en": "Hello", "starts_at_0": "2027-01-01", "starts_at_1": "08:00"}
        assert browser_of(staff("finance")).post(url, draft).status_code == 403
        early = {"ends_at_0": "2026-01-01", "ends_at_1": "08:00"}
        for bad in (
            {"en": " "},
            {"en": "x" * 501},
            {"starts_at_0": "0001-01-01", "starts_at_1": "00:00"},
            early,
        ):
            assert support.post(url, draft | bad).context["errors"]
        assert "Hello" in support.post(url, draft, follow=True).text
        assert (Announcement.objects.count(), JournalEntry.objects.get().action) == (1, "add")
