import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.hall import deal, eventually, like_the_bot, play


def test_a_running_hall_rates_a_hand_and_lets_a_player_leave_for_good(hall):
    leaver, other = hall.matched_pair()
    deal(leaver, other)
    play(leaver, other, choose=like_the_bot)
    own = eventually(lambda: leaver.api("GET", "leaderboards/mahjong2/")["own"])
    assert own["statistics"]["rated_hands"] == 1
    assert len(leaver.api("GET", "me/export/")["hands"]) == 1

    assert leaver.request("POST", "me/deletion/", confirm=True).status_code == 204
    with pytest.raises(ConnectionClosed, match=r"4000|4401"):
        leaver.next("never")
    assert leaver.request("GET", "me/").status_code == 401
    assert other.request("GET", f"players/{own['player']['id']}/").status_code == 404
