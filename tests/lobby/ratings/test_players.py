import pytest
from django.db import connection
from django.db.models import QuerySet
from django.test.utils import CaptureQueriesContext

from accounts import friends, services
from accounts.models import Friendship, User
from games.tables.engine.changes import Void
from games.tables.storage import editing
from lobby.privacy import services as privacy
from lobby.ratings import formula, standings, tasks
from lobby.ratings.models import Standing, UncountedHand
from tests.support.callers import Caller
from tests.support.races import at_once

pytestmark = pytest.mark.usefixtures("database", "clock", "with_auction")


def figures(user):
    return [(each.hands, each.wins, each.rated_hands) for each in standings.of(user)]


def ranked(rating, grade=Standing.Grade.ESTABLISHED, wins=0):
    user = User.objects.create(nickname=f"<i>{rating}")
    Standing.objects.create(
        user=user,
        game="mahjong2",
        rating=rating,
        deviation=80,
        grade=grade,
        rated_hands=grade,
        hands=9,
        wins=wins,
    )
    return user


def places(page):
    return [(each["place"], each["player"]["id"]) for each in page["results"]]


def test_hands_are_counted_once_and_in_order_with_no_message_and_many_runs_at_once(drive, monkeypatch):
    monkeypatch.setattr(formula, "PROVISIONAL_HANDS", 6)
    monkeypatch.setattr(formula, "PROVISIONAL_OPPONENTS", 1)
    table = drive(game="auction")
    results = [table.deal().play_out()["points"] for _hand in range(6)]
    table.broker.sent.clear()
    assert not Standing.objects.exists()
    assert at_once(*[tasks.count_hands.run] * 3) == [None] * 3
    tasks.count_hands.run()

    skills = [formula.NEWCOMER] * 2
    for points in results:
        after = formula.rate(skills, [formula.Finish(each) for each in points])
        skills = [after[0], after[1]]
    for seat, user in enumerate(table.users):
        won = [points[seat] for points in results if points[seat] > 0]
        assert Caller(user)("get", f"players/{user.pk}/")["games"] == [
            {
                "game": "auction",
                "hands": 6,
                "wins": len(won),
                "win_rate": len(won) / 6,
                "best": max(won, default=None),
                "rating": round(skills[seat].rating),
                "rated_hands": 6,
                "provisional": False,
            }
        ]
        assert standings.of(user)[0].rating == skills[seat].rating


def test_hands_of_several_games_that_wait_together_each_count_for_their_own(drive):
    tables = [drive(game=game) for game in ("auction", "mahjong2", "auction")]
    for table in tables:
        table.deal().play_out()
    tasks.count_hands.run()
    for table in tables:
        for user in table.users:
            assert [(each.game, each.hands) for each in standings.of(user)] == [(table.table.terms.game, 1)]


def test_a_count_that_fails_half_way_is_done_again(drive, monkeypatch):
    table = drive(game="auction").deal()
    table.play_out()
    with monkeypatch.context() as broken:
        broken.setattr(QuerySet, "delete", lambda self: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            tasks.count_hands.run()
    tasks.count_hands.run()
    assert [standings.of(user)[0].hands for user in table.users] == [1, 1]


@pytest.mark.parametrize(
    ("terms", "counted"),
    [({"kind": "room"}, True), ({"kind": "room", "bots": 1}, True), ({"kind": "practice"}, False)],
)
def test_only_matches_are_rated_and_practice_is_not_counted(drive, terms, counted):
    table = drive(game="auction", **terms).deal()
    won = table.play_out()["points"][0] > 0
    tasks.count_hands.run()
    assert figures(table.users[0]) == ([(1, won, 0)] if counted else [])
    assert not UncountedHand.objects.exists()


def test_a_bot_in_a_match_leaves_everybody_unrated(drive):
    table = drive(game="auction", kind="room", bots=1).deal()
    table.play_out()
    hand = UncountedHand.objects.get().hand
    hand.terms["kind"] = "match"
    hand.save()
    tasks.count_hands.run()
    assert list(Standing.objects.values_list("hands", "rated_hands")) == [(1, 0)] * 2


def test_a_void_hand_is_not_counted(drive):
    editing.edit(drive(game="auction").deal().id, lambda table: [Void()])
    tasks.count_hands.run()
    assert not Standing.objects.exists()


def test_fleeing_is_a_rated_loss(drive):
    table = drive(game="auction").deal()
    table.send(0, type="leave")
    table.play_out()
    tasks.count_hands.run()
    fled, stayed = (standings.of(user)[0] for user in table.users)
    assert (fled.wins, fled.provisional) == (0, True)
    assert fled.rating < 1500 < stayed.rating


def test_a_hand_counted_after_a_deletion_counts_only_for_who_is_left(drive):
    table = drive(game="auction").deal()
    table.play_out()
    privacy.delete(user=table.users[0])
    tasks.count_hands.run()
    assert list(Standing.objects.values_list("user", "rated_hands")) == [(table.users[1].pk, 1)]


def test_a_profile_shows_no_username_or_beans_and_hides_the_suspended(guest, client):
    viewer, shown = guest(), ranked(1600)
    services.register(user=shown, username="secret-name", password="plum blossom 9")
    friends.befriend(user=viewer, other=shown)
    profile = Caller(viewer)("get", f"players/{shown.pk}/")
    assert set(profile) == {"id", "nickname", "avatar", "joined_at", "is_bot", "owner", "relation", "games"}
    assert profile["relation"] == "asked"
    assert client.get(f"/players/{shown.pk}/").status_code == 302
    client.force_login(viewer)
    page = client.get(f"/players/{shown.pk}/").text
    assert "&lt;i&gt;1600" in page
    assert "secret-name" not in page

    User.objects.filter(pk=shown.pk).update(is_active=False)
    for number in (shown.pk, 10**30):
        assert client.get(f"/players/{number}/").status_code == 404
        assert Caller(viewer).refused("get", f"players/{number}/") == (404, "no_such_player")


def test_the_board_orders_by_certainty_then_rating_and_knows_each_viewers_place():
    provisional = ranked(1900, Standing.Grade.PROVISIONAL)
    first_of_tie, second_of_tie, more_wins, best = (
        ranked(1500),
        ranked(1500),
        ranked(1500, wins=1),
        ranked(1600),
    )
    ranked(1500, Standing.Grade.UNRATED)
    User.objects.filter(pk=ranked(2000).pk).update(is_active=False)
    privacy.delete(user=ranked(2100))
    expected = list(enumerate([best, more_wins, first_of_tie, second_of_tie, provisional], 1))

    caller = Caller(best)
    first = caller("get", "leaderboards/mahjong2/", limit=3)
    second = caller("get", first["next"])
    assert places(first) + places(second) == [(place, user.pk) for place, user in expected]
    assert (first["previous"], second["next"]) == (None, None)
    for place, user in expected:
        assert Caller(user)("get", "leaderboards/mahjong2/", limit=1)["own"]["place"] == place


def test_friends_are_compared_even_without_a_rating_and_a_blocker_keeps_their_place():
    viewer, friend = ranked(1500, Standing.Grade.UNRATED), ranked(1500, Standing.Grade.UNRATED, wins=3)
    blocker, stranger = ranked(1800), ranked(1700)
    for user, other in [(viewer, friend), (friend, viewer), (viewer, stranger)]:
        friends.befriend(user=user, other=other)
    friends.block(user=blocker, other=viewer)
    caller = Caller(viewer)
    among_friends = caller("get", "leaderboards/mahjong2/", among="friends")
    assert places(among_friends) == [(1, friend.pk), (2, viewer.pk)]
    assert among_friends["own"]["statistics"]["rating"] is None
    overall = caller("get", "leaderboards/mahjong2/")
    assert (places(overall), overall["own"]) == ([(1, blocker.pk), (2, stranger.pk)], None)


def test_a_bad_query_is_no_server_error(guest, client):
    user = guest()
    client.force_login(user)
    for query in ({"after": "9" * 30}, {"after": -1}, {"among": "\0"}, {"limit": 0}):
        assert Caller(user).refused("get", "leaderboards/mahjong2/", **query) == (400, "invalid")
        assert client.get("/leaderboards/", query).status_code == 200
    assert Caller(user).refused("get", "leaderboards/chess/") == (400, "unknown_game")


def test_queries_do_not_grow_with_players_friends_or_games(client):
    viewer = ranked(1500)
    client.force_login(viewer)
    boards = ["/leaderboards/?game=mahjong2&among=", "/api/v1/leaderboards/mahjong2/?among="]
    urls = [board + among for board in boards for among in ("all", "friends")]

    def count():
        with CaptureQueriesContext(connection) as queries:
            for url in [*urls, f"/players/{viewer.pk}/", f"/api/v1/players/{viewer.pk}/"]:
                assert client.get(url).status_code == 200
        return len(queries)

    few = count()
    for rating in range(1490, 1525):
        other = ranked(rating)
        Friendship.objects.create(first=viewer, second=other, asker=other, accepted=True)
    for game in ("holdem", "doudizhu"):
        Standing.objects.create(user=viewer, game=game, rating=1500, deviation=80, hands=1)
    assert count() == few
