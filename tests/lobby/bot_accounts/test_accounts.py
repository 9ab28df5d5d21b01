"""Making bots, their tokens and their label; and what an owner's ban or deletion does to them."""

import re

import pytest
from channels.testing import WebsocketCommunicator
from django.db import IntegrityError

from accounts import bots, services, staffing
from accounts.models import User
from bowang.asgi import application
from bowang.core.db.database import in_thread
from bowang.core.errors import Refusal
from bowang.core.limits import Limit
from bowang.core.realtime.node import Node
from lobby.bot_accounts import services as marking
from lobby.moderation import sanctions
from lobby.privacy import services as privacy
from lobby.tournaments import entries, limits, planning
from tests.support.bot_accounts import new_bot
from tests.support.callers import Caller, browser_of
from tests.support.clubs import ClubRig, registered
from tests.support.tournaments import EventRig

pytestmark = pytest.mark.usefixtures("clock", "broker", "with_auction", "sound_ledger")


def test_an_owner_makes_a_few_bots_with_a_few_tokens_and_a_bot_makes_none(guest):
    owner = Caller(registered(guest()))
    assert Caller(guest()).refused("post", "bots/", nickname="Deep") == (403, "registration_required")
    assert owner.refused("post", "bots/", nickname=" ") == (400, "invalid")
    assert owner.refused("post", "bots/", nickname="x" * 16) == (400, "bad_name")
    made = [owner("post", "bots/", nickname="x" * 15) for _bot in range(bots.MOST_BOTS)]
    assert owner.refused("post", "bots/", nickname="Deep") == (409, "too_many_bots")

    url = f"bots/{made[0]['id']}/"
    tokens = [owner("post", url + "tokens/") for _token in range(bots.MOST_TOKENS)]
    assert owner.refused("post", url + "tokens/") == (409, "too_many_tokens")
    listed = owner("get", "bots/")
    assert {each["id"] for each in listed[0]["tokens"]} == {each["id"] for each in tokens}
    assert tokens[0]["token"] not in str(listed)

    bot = Caller(token=tokens[0]["token"])
    assert bot("get", "me/")["nickname"] == "🤖" + "x" * 15
    assert bot.refused("post", "bots/", nickname="Child") == (403, "bot_account")
    assert bot.refused("post", "me/carry-link/") == (403, "bot_account")
    assert bot.refused("post", "clubs/", name="Bots") == (403, "bot_account")
    owner("delete", f"{url}tokens/{tokens[0]['id'][0]}/")
    assert len(owner("get", "bots/")[0]["tokens"]) == bots.MOST_TOKENS
    owner("delete", url)
    assert bot.refused("get", "me/")[0] == 401
    assert owner("post", "bots/", nickname="🤖Deep")["nickname"] == "🤖Deep"


def test_a_page_shows_a_token_until_it_is_saved_or_revoked(guest):
    browser = browser_of(registered(guest()))
    page = browser.post("/bots/", {"nickname": "<b>Deep"}, follow=True)
    url, token = page.request["PATH_INFO"], re.search(r'id="token">(\w+)', page.text)[1]
    bot = Caller(token=token)("get", "me/")["id"]
    assert "🤖&lt;b&gt;Deep" in page.text
    assert token in browser.get(url).text
    browser.post(url, {"saved": page.context["secret"].number})
    assert token not in browser.get(url, follow=True).text

    second = browser.post(f"/bots/{bot}/tokens/", follow=True).context["secret"].codes[0]
    browser.post(f"/bots/{bot}/tokens/{bots.id_of(second)}/revoke/")
    assert second not in browser.get(url, follow=True).text
    assert Caller(token=token)("get", "me/")["id"] == bot


async def test_revoking_a_token_closes_its_sockets_and_no_others(guest):
    bot = await in_thread(new_bot, guest)
    Node.current()._heartbeat.cancel()
    await Node.current().renew()
    tokens = [await in_thread(bots.issue_token, owner=bot.owner, bot=bot) for _token in range(2)]
    revoked, kept = (
        WebsocketCommunicator(application, "/ws/v1/me/", [(b"authorization", f"Bearer {each}".encode())])
        for each in tokens
    )
    assert [(await each.connect(20))[0] for each in (revoked, kept)] == [True, True]
    await in_thread(bots.revoke_token, owner=bot.owner, bot=bot, token_id=bots.id_of(tokens[0]))
    while (message := await revoked.receive_output(20))["type"] != "websocket.close":
        pass
    assert message["code"] == 4401
    await kept.send_json_to({"type": "ping"})
    while (await kept.receive_json_from(20))["type"] != "pong":
        pass
    for each in (revoked, kept):
        await each.disconnect(timeout=20)


def test_the_label_cannot_be_shed_and_is_shown_wherever_the_name_is(guest, drive, staff):
    bot, admin = new_bot(guest), staff()
    owner = Caller(bot.owner)
    assert Caller(bot)("patch", "me/", nickname="Uncle Li")["nickname"] == "🤖Uncle Li"
    sanctions.rename(staff=admin, player=bot, nickname="Quiet", reason="Rude")
    with pytest.raises(IntegrityError):
        User.objects.filter(pk=bot.pk).update(nickname="Quiet")
    with pytest.raises(Refusal, match="cannot be a bot"):
        staffing.appoint(staff=admin, player=bot, role="support")
    with pytest.raises(Refusal, match="cannot do that"):
        sanctions.issue_recovery_code(staff=admin, player=bot, reason="Asked")

    bot.refresh_from_db()
    table = drive(users=[bot.owner, bot], game="auction", kind="room").deal()
    assert table.frame(0)["seats"][1]["name"] == "🤖Quiet"
    assert table.play_out()["players"][1]["name"] == "🤖Quiet"
    profile = owner("get", f"players/{bot.pk}/")
    assert (profile["nickname"], profile["is_bot"], profile["owner"]) == ("🤖Quiet", True, bot.owner_id)
    club = ClubRig(guest, owner=bot.owner)
    club.add(bot, note="Wang")
    assert "🤖Wang" in str(owner("get", club.url + "members/"))
    for path in ("/friends/", f"/players/{bot.pk}/", f"/score-cards/{table.table.room.card_id(table.id)}/"):
        assert "🤖Quiet" in browser_of(bot.owner).get(path).text, path
    assert "🤖Quiet" in browser_of(admin).get(f"/admin/accounts/user/{bot.owner_id}/change/").text


def test_a_person_cannot_take_the_label_but_keeps_an_older_name(guest):
    caller = Caller(user := guest())
    for wanted, given in (("🤖 🤖\ufe0fLi", "Li"), ("🤖", "Li"), ("Li🤖", "Li🤖")):
        assert caller("patch", "me/", nickname=wanted)["nickname"] == given
    User.objects.filter(pk=user.pk).update(nickname="🤖Old")
    user.refresh_from_db()
    assert Caller(user)("patch", "me/", avatar="plum")["nickname"] == "🤖Old"


def test_a_marked_account_leaves_peoples_tournaments_and_is_not_brought_back(
    guest, staff, clock, broker, monkeypatch
):
    rig = EventRig(ClubRig(guest, clock, broker), players=4).start()
    script = rig.users[0]
    with monkeypatch.context() as spent:
        spent.setattr(limits, "CHANGES", Limit("none-left", most=0, seconds=60))
        marking.mark(staff=staff(), player=script, reason="Asks four times a second")
    assert not rig.entry(script).is_active
    with pytest.raises(Refusal, match="for people"):
        rig.do(entries.reinstate, entry_id=rig.entry(script).pk)


def test_a_bot_enters_only_a_tournament_that_allows_it(guest, clock, broker):
    club, bot = ClubRig(guest, clock, broker), new_bot(guest)
    club.add(bot)
    closed = EventRig(club)
    assert Caller(bot).refused("post", closed.url + "entries/") == (403, "no_bots")
    with pytest.raises(Refusal, match="for people"):
        closed.do(entries.add, groups=[[bot.pk]])
    with pytest.raises(Refusal, match="for people"):
        planning.on_demand(user=bot, game="gomoku")

    draft = {"club": club.club.pk, "name": "Open", "game": "gomoku", "system": "swiss", "allows_bots": True}
    made = Caller(club.owner.user)("post", "tournaments/", **draft)
    assert made["allows_bots"]
    rig = EventRig(club, event=planning.Tournament.objects.get(pk=made["id"]), players=1)
    rig.enter(bot)
    assert rig.start().table_of(bot)
    assert "🤖Deep" in str(Caller(bot)("get", rig.url + "standings/"))


def test_an_owners_mute_and_ban_reach_their_bots(guest, staff):
    bot, admin = new_bot(guest), staff()
    owner, caller = bot.owner, Caller(bot)
    sanctions.mute(staff=admin, player=owner, hours=1, reason="Rude")
    new_bot(guest, "Later", owner)
    assert [each.is_muted for each in bots.of(owner)] == [True, True]
    sanctions.unmute(staff=admin, player=owner)
    assert [each.is_muted for each in bots.of(owner)] == [False, False]

    assert caller("post", "ladder/", game="gomoku")["waiting"]
    sanctions.ban(staff=admin, player=owner, reason="Rude")
    assert caller.refused("get", "ladder/")[0] == 401
    with pytest.raises(Refusal):
        bots.issue_token(owner=owner, bot=bot)
    sanctions.unban(staff=admin, player=owner)
    assert Caller(token=bots.issue_token(owner=owner, bot=bot))("get", "ladder/")["waiting"] is False

    sanctions.ban(staff=admin, player=bot, reason="Stalls")
    assert Caller(owner).refused("post", f"bots/{bot.pk}/tokens/") == (409, "bot_banned")
    assert Caller(owner).refused("delete", f"bots/{bot.pk}/") == (409, "bot_banned")


def test_an_owner_is_deleted_with_all_their_bots_or_not_at_all(guest, drive):
    idle = new_bot(guest, "Idle")
    owner, playing = idle.owner, new_bot(guest, "Busy", idle.owner)
    token = services.issue_token(user=idle)
    exported = privacy.exporters()["bots"](owner)
    assert [(each["nickname"], len(each["tokens_made_at"])) for each in exported] == [
        ("🤖Idle", 1),
        ("🤖Busy", 0),
    ]

    table = drive(users=[playing, guest()], game="auction", kind="room").deal()
    with pytest.raises(Refusal, match="🤖Busy is playing"):
        privacy.delete(user=owner)
    assert Caller(token=token)("get", "me/")["id"] == idle.pk
    table.play_out()
    privacy.delete(user=owner)
    left = User.objects.filter(pk__in=[idle.pk, playing.pk]).values_list("nickname", "owner", "is_active")
    assert list(left) == [("", None, False)] * 2
    assert Caller(token=token).refused("get", "me/")[0] == 401
