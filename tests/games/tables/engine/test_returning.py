import pytest

from games.tables import seating


@pytest.mark.parametrize(("same_player", "newcomers"), [(True, ()), (False, (1,))])
def test_somebody_who_sits_down_again_between_hands_is_no_newcomer(drive, guest, same_player, newcomers):
    table = drive(kind="room").deal()
    table.play_out()
    table.send(1, type="leave")
    if not same_player:
        table.users[1] = guest()
    seating.sit(table_id=table.id, user=table.users[1])
    table.connect(1)
    assert table.deal().table.hand.setup.newcomers == newcomers
