"""The shortest hand that earns something, for the tests of titles, tasks and achievements."""

from accounts.models import User
from accounts.models.users import BOT_MARK
from bowang.core import clock
from games.rules.board.common.state import moving
from lobby.progress.models import Reward


def five_in_a_row(table, seconds_a_move=0):
    """Seat 0 wins a game of gomoku at a `Driver`'s table. Returns the hand's id."""
    table.deal()
    squares = [iter(["d8", "e8", "f8", "g8", "h8"]), iter(["a1", "c1", "e1", "g1", "i1"])]
    while (seat := table.until_prompt()) is not None:
        table.clock.advance(seconds_a_move)
        table.answer(seat, moving(next(squares[seat])))
    return table.table.last.id


def own_rewards(user):
    return sorted(Reward.objects.filter(user=user).values_list("key", flat=True))


def mark_as_bot(user):
    User.objects.filter(pk=user.pk).update(bot_since=clock.now(), nickname=f"{BOT_MARK}x")
