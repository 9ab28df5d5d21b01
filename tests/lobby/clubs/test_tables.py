"""Presets, and the tables that open from them."""

from uuid import UUID

import pytest
from django.utils import translation

from accounts import attendance, friends
from bowang.core.errors import Refusal
from games.tables import access
from games.tables.models import GameSetting
from games.tables.storage import store
from lobby.clubs import limits, members, tables
from lobby.clubs.models import ClubTable
from lobby.seats import moving
from lobby.social import presence
from tests.support.callers import Caller
from tests.support.clubs import ClubDriver, ClubRig
from tests.support.friends import make_friends


def sit(member, preset):
    return tables.sit(me=member, preset_id=preset)


def seated(rig):
    """As the hall shows them, by table."""
    hall = Caller(rig.owner.user)("get", rig.url + "hall/")
    found = [table for offer in hall["offers"] for table in offer["tables"]] + hall["other_tables"]
    return {
        table["number"]: [seat["player"] and seat["player"]["id"] for seat in table["seats"]]
        for table in found
    }


def test_tables_fill_and_open_with_no_host(rig):
    owner, players = Caller(rig.owner.user), [rig.add().user for _each in range(4)]
    preset = owner("post", rig.url + "presets/", name="斗地主 8 局", game="doudizhu", hands=8)
    assert (owner.reply.status_code, preset["hands"], preset["seats"]) == (201, 8, 3)
    taps = [Caller(each)("post", f"{rig.url}presets/{preset['id']}/sit/")["table"] for each in players * 2]
    first, second = store.load(taps[0]), store.load(taps[3])
    assert taps == [first.id, first.id, first.id, second.id] * 2
    assert (first.room.host, first.terms.name, first.terms.hands) == (None, "斗地主 8 局", 8)
    assert seated(rig) == {1: [each.pk for each in players[:3]], 2: [players[3].pk, None, None]}


def test_one_tap_takes_the_fullest_table_and_a_member_may_choose_a_table_and_seat(rig):
    preset, (first, second, third, fourth) = rig.preset(seats=4), (rig.add() for _each in range(4))
    emptier, fuller = (tables.open_empty(me=rig.owner, preset_id=preset) for _each in range(2))
    for member, table, seat in ((first, emptier, None), (second, fuller, 2), (third, fuller, 2)):
        Caller(member.user)("post", f"{rig.url}tables/{table}/sit/", seat=seat)
    assert sit(fourth, preset) == fuller
    assert seated(rig)[2] == [third.user_id, fourth.user_id, second.user_id, None]


def test_one_tap_leads_back_to_ones_own_unfinished_card_and_never_to_a_final_one(rig):
    first, second, third = rig.add(), rig.add(), rig.add()
    preset = rig.preset(seats=4, hands=2)
    table = rig.play(preset, rig.owner, first)
    table.send(1, type="leave")
    fuller = UUID(tables.open_empty(me=rig.owner, preset_id=preset))
    for member in (second, third):
        tables.sit_at(me=member, table_id=fuller)
    assert sit(first, preset) == table.id

    table.connect(1)
    table.deal().play_out()
    assert table.table.room.ending == "finished"
    assert sit(first, preset) == str(fuller)


def test_two_who_are_kept_apart_never_share_a_table_and_are_not_told_why(rig):
    preset, first, second = rig.preset(), rig.add(), rig.add()
    owner, pair = Caller(rig.owner.user), f"{rig.url}separations/{second.user_id}/{first.user_id}/"
    for _twice in range(2):
        assert owner("put", pair) is None
    assert len(owner("get", rig.url + "separations/")) == 1
    table = sit(first, preset)
    assert sit(second, preset) != table
    assert Caller(second.user).refused("post", f"{rig.url}tables/{table}/sit/") == (403, "not_welcome")
    owner("delete", pair)
    assert tables.sit_at(me=second, table_id=UUID(table)) == table
    assert list(seated(rig)) == [1]


def test_one_tap_avoids_whom_one_has_blocked_but_gives_no_block_away(rig):
    blocker, blocked = rig.add(), rig.add()
    friends.block(user=blocker.user, other=blocked.user)
    first, second = rig.preset(), rig.preset(name="Other")
    assert sit(blocked, first) != sit(blocker, first)
    assert sit(blocker, second) == sit(blocked, second)


def test_a_removed_member_loses_their_seat_in_mid_hand_and_the_hand_still_counts(rig):
    member = rig.add()
    table, caller = rig.seat(rig.preset(), rig.owner, member).deal(), Caller(member.user)
    assert caller.refused("delete", rig.url + "membership/") == (409, "already_seated")
    members.remove(me=rig.owner, player_id=member.user_id)
    assert access.table_for(member.user, UUID(table.id), or_watching=True) is None
    table.play_out()
    [card] = Caller(rig.owner.user)("get", rig.url + "score-cards/")["results"]
    assert {row["player"]["id"] for row in card["rows"]} == {rig.owner.user_id, member.user_id}
    assert seated(rig) == {1: [rig.owner.user_id, None]}
    assert caller("get", f"score-cards/{card['id']}/")["played"] == 1


@pytest.mark.parametrize("spectators", [True, False])
def test_only_the_club_watches_and_a_friend_outside_is_not_shown_the_table(
    rig, guest, monkeypatch, spectators
):
    player, member, friend = rig.add(), rig.add(), guest()
    make_friends(player.user, friend)
    table = store.load(sit(player, rig.preset(spectators=spectators)))
    asking = {rig.owner.user_id, member.user_id, friend.pk, rig.applicant().user_id}
    assert access.may_watch(table, asking) == {rig.owner.user_id, *[member.user_id] * spectators}
    monkeypatch.setattr(attendance, "online_among", set)
    assert presence.of([player.user_id])[player.user_id] == presence.Presence("playing", "niuniu", None)


def test_dissolving_a_table_voids_its_hand_and_counts_the_earlier_ones(rig):
    table, owner = rig.play(rig.preset(hands=4), rig.add(), rig.add()), Caller(rig.owner.user)
    table.deal()
    assert owner("get", rig.url + "standings/")["results"] == []
    assert owner("delete", f"{rig.url}tables/{table.id}/") is None
    [card] = owner("get", rig.url + "score-cards/")["results"]
    assert (card["played"], card["ending"], seated(rig)) == (1, "dissolved", {})
    assert len(owner("get", rig.url + "standings/")["results"]) == 2
    assert owner.refused("delete", f"{rig.url}tables/{table.id}/") == (404, "table_closed")


def test_new_rules_open_new_tables_while_the_old_ones_play_on(rig):
    owner, first, second, third = Caller(rig.owner.user), rig.add(), rig.add(), rig.add()
    preset = rig.preset(seats=4)
    url, old = f"{rig.url}presets/{preset}/", sit(first, preset)
    owner("put", url, name="Renamed", game="niuniu", seats=4, hands=1)
    assert sit(second, preset) == old
    owner("put", url, name="Renamed", game="niuniu", seats=4, hands=8)
    assert store.load(sit(third, preset)).terms.hands == 8
    owner("delete", url)
    assert [each["name"] for each in owner("get", rig.url + "hall/")["other_tables"]] == ["Short", "Renamed"]


def test_a_preset_is_checked_as_a_room_is(rig, monkeypatch):
    owner, url = Caller(rig.owner.user), rig.url + "presets/"
    rig.preset(name="Taken")
    assert owner.refused("post", url, name="A", game="doudizhu", seats=9) == (400, "bad_seats")
    assert owner.refused("post", url, name="A", game="poker") == (400, "unknown_game")
    assert owner.refused("post", url, name=" Taken", game="doudizhu") == (409, "name_taken")
    monkeypatch.setattr(limits, "MOST_PRESETS", 1)
    assert owner.refused("post", url, name="A", game="doudizhu") == (409, "too_many_presets")


def test_a_game_that_is_switched_off_keeps_its_preset_and_standings_but_opens_no_table(rig):
    preset, owner = rig.preset(), Caller(rig.owner.user)
    rig.record({rig.owner: 1, rig.add(): -1})
    GameSetting.objects.create(game="niuniu", offered=False)
    assert [offer["is_offered"] for offer in owner("get", rig.url + "hall/")["offers"]] == [False]
    assert owner.refused("post", f"{rig.url}presets/{preset}/sit/") == (400, "unknown_game")
    assert len(owner("get", rig.url + "standings/", game="niuniu")["results"]) == 2


def test_a_tap_in_mid_hand_elsewhere_opens_nothing(rig, drive):
    drive(users=[rig.owner.user, rig.guest()], game="niuniu", kind="room").deal()
    with pytest.raises(Refusal, match="Finish the hand"):
        sit(rig.owner, rig.preset())
    assert not ClubTable.objects.exists()


def test_empty_tables_are_limited_and_close_when_nobody_comes(rig, monkeypatch):
    monkeypatch.setattr(limits, "MOST_EMPTY_TABLES", 1)
    owner, url = Caller(rig.owner.user), f"{rig.url}presets/{rig.preset()}/tables/"
    table = ClubDriver(rig.clock, rig.broker, owner("post", url)["table"])
    assert owner.refused("post", url) == (409, "too_many_tables")
    table.wait(31 * 60)
    assert seated(rig) == {}


def test_nothing_of_one_club_is_reached_through_another(rig, guest):
    preset, member = rig.preset(), rig.add()
    table, [card] = sit(member, preset), rig.record({rig.owner: 1, member: -1})
    other = ClubRig(guest)
    caller = Caller(other.owner.user)
    for method, path in (
        ("post", f"presets/{preset}/sit/"),
        ("delete", f"presets/{preset}/"),
        ("post", f"tables/{table}/sit/"),
        ("delete", f"tables/{table}/"),
        ("get", f"score-cards/{card}/"),
        ("delete", f"members/{member.user_id}/"),
    ):
        assert caller.refused(method, other.url + path)[0] == 404, path


def test_a_preset_with_no_other_end_plays_the_games_own_match(rig):
    def by_match(name, game, **settings):
        return Caller(rig.owner.user)("post", rig.url + "presets/", name=name, game=game, **settings)["match"]

    assert by_match("A", "guandan")
    assert not by_match("B", "guandan", hands=4)
    assert not by_match("C", "guandan", match=False)
    assert not by_match("D", "doudizhu")


def test_somebody_alone_at_a_clubs_table_is_not_called_its_host(rig):
    preset = rig.preset(hands=2)
    sit(rig.owner, preset)
    assert moving.loss(rig.owner.user) is None
    rig.play(preset, rig.owner, rig.add()).send(1, type="leave")
    with translation.override("en"):
        assert moving.loss(rig.owner.user).warning.startswith("You still have a seat at a")


def test_a_number_too_large_for_the_database_is_only_not_found(rig):
    owner, huge = Caller(rig.owner.user), 10**30
    assert owner.refused("get", f"clubs/{huge}/")[0] == 404
    for path in (f"presets/{huge}/sit/", f"applicants/{huge}/approve/"):
        assert owner.refused("post", rig.url + path)[0] == 404
    assert owner.refused("delete", f"{rig.url}seasons/{huge}/")[0] == 404
    assert owner("delete", f"{rig.url}separations/{huge}/1/") is None


def test_the_hall_does_not_lead_somebody_who_fled_back_to_that_table(rig):
    preset, member = rig.preset("doudizhu", seats=3), rig.add()
    rig.seat(preset, member, rig.owner, rig.add()).deal().send(0, type="leave")
    shown = [tables.hall(each).offers[0].tables[0] for each in (member, rig.owner)]
    assert shown[0].seats[0].id == member.user_id
    assert [each.is_own for each in shown] == [False, True]
