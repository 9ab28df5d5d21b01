import pytest

from bowang.core.errors import Refusal
from games.tables import access, owners, seating
from games.tables.engine.state import Terms
from games.tables.models import Head
from games.tables.storage import score_cards, store


class League:
    def __init__(self):
        self.heard, self.officials = [], set()

    def watchers(self, table, users):
        return users & self.officials

    def may_read_card(self, owner, user_id, card):
        return user_id in self.officials

    def hear(self, news):
        self.heard.append(news)


@pytest.fixture
def league(monkeypatch, settings):
    settings.BOWANG_PACE = 0
    monkeypatch.setitem(owners._OWNERS, "league", league := League())
    return league


def test_an_owner_hears_of_seats_hands_and_the_card_and_says_who_may_look(league, drive, guest):
    table = drive(game="niuniu", kind="room", owner="league:1", hands=1)
    assert table.frame(0)["room"]["host"] is None
    table.deal().play_out()
    card = table.frame(0)["room"]["card"]
    assert [(len(news.table.users), news.hand, news.card_ended) for news in league.heard] == [
        (1, None, None),
        (2, None, None),
        (2, None, None),
        (2, table.table.last.id, card),
    ]
    official, stranger = guest(), guest()
    league.officials = {official.pk}
    assert access.may_watch(table.table, {official.pk, stranger.pk}) == {official.pk}
    assert score_cards.card_for(official, card).owner == "league:1"
    with pytest.raises(Refusal):
        score_cards.card_for(stranger, card)


def test_an_empty_table_stays_open_until_it_is_dissolved(league, database, clock):
    table = seating.open_table(terms=Terms("gomoku", "room", 2, {}, owner="league:1"), players=[])
    assert Head.objects.get().is_open
    seating.dissolve(table_id=table.id)
    assert (Head.objects.get().is_open, store.load(table.id).closed, league.heard[-1].table.closed) == (
        False,
        True,
        True,
    )


def test_with_no_host_a_player_may_only_move_to_an_empty_seat(league, drive):
    table = drive(game="guandan", kind="room", owner="league:1", seats=4)
    for frame in (
        {"type": "swap", "seats": [0, 1]},
        {"type": "swap", "seats": [0, 2]},
        {"type": "add_bot", "seat": 2},
    ):
        with pytest.raises(Refusal, match="Only the host"):
            table.send(1, **frame)
    table.send(1, type="swap", seats=[1, 2])
    assert table.table.seat_of(table.users[1].pk) == 2


def test_somebody_who_never_began_cannot_keep_a_full_table_with_no_host_waiting(league, drive):
    table = drive(3, game="doudizhu", kind="room", owner="league:1", wait_seconds=180)
    table.connect(2, False)
    table.wait(179)
    assert len(table.table.users) == 3
    table.wait(1)
    assert len(table.table.users) == 2


def test_a_newcomer_reads_only_the_latest_card_of_the_table(league, drive, guest):
    table, cards = drive(game="niuniu", kind="room", owner="league:1", hands=1, seats=3), []
    for _card in range(2):
        table.deal().play_out()
        cards.append(table.frame(0)["room"]["card"])
        table.send(0, type="rematch")
        table.wait(1)
    seating.sit(table_id=table.id, user=(newcomer := guest()))
    assert score_cards.card_for(newcomer, cards[1])
    with pytest.raises(Refusal):
        score_cards.card_for(newcomer, cards[0])
