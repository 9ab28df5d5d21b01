"""Cards, corrections, seasons and their CSV."""

import csv
import io
from collections import Counter
from datetime import date

import pytest

from games.tables.models import ScoreCard, ScoreRow
from lobby.clubs import members, results, seasons, services
from tests.support.callers import Caller


def table_of(rig, **query):
    rows = Caller(rig.owner.user)("get", rig.url + "standings/", **query)["results"]
    return [(row["rank"], row["player"]["id"], row["points"], row["wins"]) for row in rows]


def spreadsheet(member, path):
    reply = Caller(member.user).client.get(f"/api/v1/clubs/{member.club_id}/{path}")
    assert reply.content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))


def sums(rows):
    totals = Counter()
    for row in rows:
        totals[int(row["Player number"])] += int(row["Points"])
    return dict(totals)


def test_the_standings_and_both_files_add_up_to_the_cards_that_were_played(rig):
    preset, first, second = rig.preset(), rig.add(note="=1+1"), rig.add()
    table = rig.play(preset, rig.owner, first)
    table.send(0, type="rematch")
    table.deal().play_out()
    rig.play(preset, first, second)
    played = Counter()
    for row in ScoreRow.objects.all():
        played[row.user_id] += row.points
    assert ScoreCard.objects.count() == 3
    assert any(played.values())

    assert {player: points for _rank, player, points, _wins in table_of(rig)} == dict(played)
    standings, cards = (spreadsheet(rig.owner, f"{kind}/csv/") for kind in ("standings", "score-cards"))
    assert sums(standings) == sums(cards) == dict(played)
    assert {row["Real name"] for row in cards} == {"", "'=1+1"}


def test_a_member_sees_other_peoples_cards_only_while_the_club_allows(rig):
    preset, player, member = rig.preset(), rig.add(), rig.add()
    card, caller = rig.play(preset, rig.add(), player).card, Caller(member.user)

    def sees(caller):
        listed = [each["id"] for each in caller("get", rig.url + "score-cards/")["results"]]
        paths = (f"{rig.url}score-cards/{card}/", f"score-cards/{card}/", f"score-cards/{card}/hands/")
        [answer] = {card in listed, *("error" not in caller("get", path) for path in paths)}
        return answer

    assert (sees(Caller(rig.owner.user)), sees(Caller(player.user)), sees(caller)) == (True, True, False)
    assert spreadsheet(member, "score-cards/csv/") == []
    services.change(me=rig.owner, open_cards=True)
    assert sees(caller)
    members.remove(me=rig.owner, player_id=member.user_id)
    assert caller.refused("get", f"score-cards/{card}/") == (404, "no_such_card")


def test_a_season_counts_both_its_end_days_and_each_game_apart(rig):
    lin, wang, absent = rig.add(), rig.add(), rig.add()
    for day in (date(2026, 2, 28), date(2026, 3, 1), date(2026, 3, 1), date(2026, 3, 31), date(2026, 4, 1)):
        rig.record({lin: 5, wang: -5}, day=day)
    rig.record({lin: -1, rig.owner: 1}, game="gomoku", day=date(2026, 3, 2))
    members.leave(me=wang)
    owner = Caller(rig.owner.user)
    season = owner("post", rig.url + "seasons/", name="三月", starts_on="2026-03-01", ends_on="2026-03-31")[
        "id"
    ]

    assert table_of(rig, season=season) == [(1, lin.user_id, 15, 3), (2, wang.user_id, -15, 0)]
    assert table_of(rig)[0] == (1, lin.user_id, 25, 5)
    assert owner("get", rig.url + "standings/", season=season)["games"] == ["niuniu", "gomoku"]
    came = owner("get", rig.url + "attendance/", season=season)
    assert [(each["player"]["id"], each["days"], each["cards"], each["last_day"]) for each in came] == [
        (lin.user_id, 3, 4, "2026-03-31"),
        (wang.user_id, 2, 3, "2026-03-31"),
        (rig.owner.user_id, 1, 1, "2026-03-02"),
        (absent.user_id, 0, 0, None),
    ]
    assert len(owner("get", rig.url + "score-cards/", season=season, player=wang.user_id)["results"]) == 3
    assert spreadsheet(lin, f"attendance/csv/?season={season}")[0]["Days attended"] == "3"


def test_a_card_belongs_to_the_day_of_its_first_hand_in_the_halls_time_zone(rig):
    rig.clock.advance(8 * 3600 + 60)  # 00:01, while it is still yesterday in UTC.
    rig.play(rig.preset(), rig.owner, rig.add())
    assert results.visible(rig.owner).get().day == date(2027, 1, 16)


def test_players_level_on_points_and_wins_share_a_rank(rig):
    first, second, third = rig.add(), rig.add(), rig.add()
    rig.record({first: 2, second: 2, rig.owner: -4}, {third: 1, rig.owner: -1}, {third: 1, rig.owner: -1})
    assert [rank for rank, *_rest in table_of(rig)] == [1, 2, 2, 4]


def test_the_season_shown_first_is_the_latest_that_includes_today(rig):
    def add(starts_on, ends_on=None):
        return seasons.create(me=rig.owner, name="A season", starts_on=starts_on, ends_on=ends_on)

    add(date(2030, 1, 1))
    assert seasons.current(rig.owner) is None
    past = add(date(2026, 12, 1), date(2026, 12, 31))
    assert seasons.current(rig.owner) == past
    assert add(date(2026, 1, 1)) == seasons.current(rig.owner)


@pytest.mark.parametrize(("starts_on", "ends_on"), [("2026-03-02", "2026-03-01"), ("0026-03-01", None)])
def test_a_season_needs_sensible_dates(rig, starts_on, ends_on):
    sent = {"name": "三月", "starts_on": starts_on, "ends_on": ends_on}
    assert Caller(rig.owner.user).refused("post", rig.url + "seasons/", **sent) == (400, "bad_dates")


def test_corrections_change_the_standings_and_every_member_reads_the_log(rig):
    lin, wang, onlooker = rig.add(), rig.add(), Caller(rig.add().user)
    [card] = rig.record({lin: 5, wang: -5})
    owner, url = Caller(rig.owner.user), f"{rig.url}score-cards/{card}/"
    rows = [{"player": lin.user_id, "points": -3}, {"player": wang.user_id, "points": 3}]

    assert owner("post", url + "correct/", version=0, reason="记反了", rows=rows)["version"] == 1
    corrected = [(1, wang.user_id, 3, 1), (2, lin.user_id, -3, 0)]
    assert table_of(rig) == corrected
    assert owner.refused("post", url + "strike/", version=0, reason="Old tab") == (409, "result_changed")
    assert owner("post", url + "strike/", version=1, reason="练习局")["is_struck"]
    assert table_of(rig) == spreadsheet(rig.owner, "score-cards/csv/") == []
    owner("post", url + "restore/", version=2, reason="算数")
    assert table_of(rig) == corrected

    log = onlooker("get", rig.url + "corrections/")["results"]
    assert [(each["action"], each["reason"]) for each in log] == [
        ("restore", "算数"),
        ("strike", "练习局"),
        ("correct", "记反了"),
    ]
    first = log[-1]["rows"][0]
    assert (first["before"], first["after"]) == ({"points": 5, "won": True}, {"points": -3, "won": False})
    assert log[-1]["by"]["id"] == rig.owner.user_id


def test_a_mistaken_correction_changes_nothing(rig):
    lin, wang = rig.add(), rig.add()
    [card], before = rig.record({lin: 5, wang: -5}), table_of(rig)

    def refusal(points, reason="Why", **more):
        rows = [{"player": member.user_id, "points": each} for member, each in points.items()]
        url = f"{rig.url}score-cards/{card}/correct/"
        return Caller(rig.owner.user).refused("post", url, version=0, reason=reason, rows=rows, **more)[1]

    assert refusal({lin: 50}) == refusal({lin: 10**30, wang: -(10**30)}) == "bad_points"
    assert refusal({rig.owner: 0}) == refusal({}, winners=[rig.owner.user_id]) == "not_on_card"
    assert refusal({lin: 5}) == "no_change"
    assert refusal({lin: 1, wang: -1}, reason="\u200b") == "no_reason"
    assert (table_of(rig), results.log(rig.owner).count()) == (before, 0)


def test_a_matchs_winners_change_only_when_they_are_named(rig):
    lin, wang = rig.add(), rig.add()
    [card] = rig.record({lin: 5, wang: -5})
    ScoreCard.objects.update(by_match=True)
    for place, member in enumerate((lin, wang), 1):
        ScoreRow.objects.filter(user=member.user).update(place=place)
    change = {"me": rig.owner, "card_id": card, "reason": "Why"}
    results.correct(**change, version=0, points={lin.user_id: -1, wang.user_id: 1})
    assert table_of(rig) == [(1, wang.user_id, 1, 0), (2, lin.user_id, -1, 1)]
    results.correct(**change, version=1, points={}, winners=[wang.user_id])
    assert table_of(rig) == [(1, wang.user_id, 1, 1), (2, lin.user_id, -1, 0)]


def test_a_card_is_corrected_only_once_final_and_its_table_never_undoes_that(rig):
    member, owner = rig.add(), Caller(rig.owner.user)
    table = rig.play(rig.preset(hands=2), rig.owner, member)
    url = f"{rig.url}score-cards/{table.card}/"
    assert owner.refused("post", url + "strike/", version=0, reason="Why") == (409, "card_running")
    table.deal().play_out()
    rows = [{"player": rig.owner.user_id, "points": 777}, {"player": member.user_id, "points": -777}]
    owner("post", url + "correct/", version=0, reason="Why", rows=rows)
    owner("delete", f"{rig.url}tables/{table.id}/")
    assert [row["points"] for row in owner("get", url)["rows"]] == [777, -777]
    assert not ScoreRow.objects.filter(points=777).exists()


def test_partners_win_a_card_together(rig):
    table = rig.play(rig.preset("guandan", seats=4), rig.owner, rig.add(), rig.add(), rig.add())
    winners = {player for _rank, player, _points, wins in table_of(rig) if wins}
    assert winners in [{user.pk for user in table.users[side::2]} for side in (0, 1)]


def test_after_a_correction_a_match_that_was_cut_short_goes_to_the_whole_side_that_leads(rig):
    left, substitute, partner, first, second = (rig.add() for _each in range(5))
    [card] = rig.record({left: -3, substitute: 1, partner: -2, first: 2, second: 2})
    ScoreCard.objects.update(by_match=True, ending="dissolved")
    ScoreRow.objects.update(side=0)
    ScoreRow.objects.filter(user__in=[first.user, second.user]).update(side=1)
    points = {left.user_id: 3, partner.user_id: 4, first.user_id: -4, second.user_id: -4}
    results.correct(me=rig.owner, card_id=card, version=0, reason="记反了", points=points)
    winners = {player for _rank, player, _points, wins in table_of(rig) if wins}
    assert winners == {left.user_id, substitute.user_id, partner.user_id}
