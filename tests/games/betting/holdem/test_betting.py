import pytest

from games.rules.contract import Illegal, Move
from tests.support.holdem import GAME, Play


def turns(play, *moves):
    seats = []
    for move in moves:
        seats.append(play.deal().state.active)
        play.act(move)
    return seats


def shown(play):
    return [event.public["seat"] for event in play.events if event.public["type"] == "show"]


def test_all_ins_of_100_300_and_500_from_best_to_worst_leave_300_400_and_200():
    assert Play(100, 300, 500).act("all in", "all in", "all in").deal().stacks == [300, 400, 200]


def test_the_best_hand_all_in_for_100_gets_300_when_the_others_check_down():
    assert Play(100, 1000, 1000).act("call", "all in", "call", "call").check_down().stacks == [300, 900, 900]


def test_there_is_no_flop_until_the_raiser_answers_a_shove():
    play = Play(1880, 2000, blinds=(10, 20)).act(180, "all in").deal()
    assert (play.state.active, play.state.board, play.choices["call"]) == (1, [], 1700)


def test_a_short_all_in_lets_the_button_call_3_or_fold_but_not_raise():
    play = Play(19, 200, 16, 200, blinds=(1, 2)).act("all in", "call", "all in", "call")
    assert (play.state.active, play.choices["call"]) == (3, 3)
    assert play.choices["actions"] == [{"type": "fold"}, {"type": "call"}]
    with pytest.raises(Illegal, match="may not raise"):
        play.act(100)


def test_the_least_raise_is_to_260_though_the_opponent_has_only_200():
    play = Play(200, 1000, blinds=(10, 20)).act(100, 180)
    assert play.choices["raise"] == {"least": 260, "most": 1000}
    with pytest.raises(Illegal, match="minimum"):
        play.act(259)


@pytest.mark.parametrize(("second", "raises"), [(189, None), (190, {"least": 280, "most": 1000})])
def test_short_all_ins_reopen_the_betting_once_they_add_up_to_a_full_raise(second, raises):
    play = Play(1000, 1000, 1000, 150, second).act(100, "all in", "all in", "fold", "call")
    assert (play.state.active, play.choices["raise"]) == (2, raises)


def test_a_player_who_has_not_acted_may_raise_a_short_all_in_by_a_full_raise():
    assert Play(1000, 1000, 14).act("all in").choices["raise"]["least"] == 24


def test_a_check_cannot_become_a_call_when_a_bet_of_9000_has_arrived():
    play = Play(10_000, 10_000).act("call", "check", 9000)
    with pytest.raises(Illegal, match="cannot check"):
        play.act("check")
    assert play.stacks == [990, 9990]


@pytest.mark.parametrize("total", [True, 40.0, "40", None, -40, 1001, 10**30])
def test_a_raise_is_a_whole_number_within_the_stack(total):
    with pytest.raises(Illegal):
        GAME.act(Play(1000, 1000).state, Move(1, {"type": "raise", "to": total}))


def test_heads_up_the_button_posts_the_small_blind_and_is_first_only_before_the_flop():
    play = Play(1000, 1000)
    assert (play.state.button, play.stacks) == (1, [990, 995])
    assert turns(play, "call", "check", "check", "check") == [1, 0, 0, 1]


def test_the_big_blind_may_raise_an_unraised_pot_and_the_small_blind_opens_the_flop():
    assert turns(Play(*[1000] * 4), "call", "call", "call", 40, "fold", "call", "call", 10) == [
        2,
        3,
        0,
        1,
        2,
        3,
        0,
        0,
    ]


def test_uncalled_chips_go_back():
    play = Play(1000, 1000, 1000).act(300, "fold", "fold")
    assert play.state.log[-2:] == (("return", 2, 290), ("win", 2, 25))
    assert (play.stacks, shown(play)) == ([995, 990, 1015], [])


def test_a_short_big_blind_is_called_in_full_unless_nobody_else_can_bet():
    assert Play(1000, 7, 1000).choices["call"] == 10
    assert Play(1000, 7, 1000).act("fold").choices["call"] == 2
    assert Play(3, 1000).deal().stacks == [6, 997]


def test_odd_chips_go_one_each_from_the_buttons_left():
    play = Play(*[100] * 4, holes="2c3c 2d3d 2h3h 4c4d", board="As Ks Qs Js Ts", blinds=(1, 2))
    assert play.act("call", "call", "call", "check", 2, "call", "call", "fold").check_down().stacks == [
        101,
        101,
        100,
        98,
    ]


def test_a_player_all_in_for_part_of_the_ante_wins_that_much_from_each():
    assert Play(1, 100, 100, ante=2).act("call", "check").check_down().stacks == [3, 110, 88]


def test_a_posted_blind_is_live():
    play = Play(*[1000] * 4, posting=[2])
    assert (play.state.active, play.choices["call"], play.stacks[2]) == (2, 0, 990)


def test_the_last_bettor_shows_first_and_a_beaten_hand_is_mucked():
    play = Play(*[1000] * 3).act("call", "call", *["check"] * 8, 50, "call", "call").deal()
    assert shown(play) == [1, 0]
    assert ("muck", 2, 0) in play.state.log


def test_all_in_hands_are_shown_before_the_board_and_only_once_the_betting_is_over():
    play = Play(100, 1000, 1000).act(200, "call", "call", "check")
    assert shown(play) == []
    play.act("all in", "fold")
    play.take(GAME.resume(play.state))
    assert (shown(play), len(play.state.board)) == ([2, 0], 3)


def test_a_leaver_folds_at_their_next_turn_even_when_checking_is_free():
    play = Play(*[1000] * 3)
    play.take(GAME.flee(play.state, 1))
    assert play.state.live == [0, 1, 2]
    assert play.act("call", "call").state.live == [0, 2]


def test_a_leaver_whose_turn_it_is_folds_at_once():
    play = Play(1000, 1000)
    assert play.take(GAME.flee(play.state, 1)).stacks == [1005, 995]


def test_a_leaver_who_is_all_in_can_still_win():
    play = Play(100, 1000).act("call", "all in")
    assert play.take(GAME.flee(play.state, 0)).act("call").deal().stacks == [200, 900]


def test_running_out_of_time_checks_or_else_folds_and_then_sits_out():
    play = Play(*[1000] * 3)
    play.take(GAME.expire(play.state, 2)).act("call").take(GAME.expire(play.state, 1))
    assert play.state.live == [0, 1]
    assert GAME.outcome(play.check_down().state).sitting_out == (1, 2)


@pytest.mark.parametrize(("elapsed_ms", "seconds"), [(15_000, 45), (27_000, 33), (45_000, 15), (50_000, 15)])
def test_only_time_beyond_15_seconds_comes_out_of_the_bank(elapsed_ms, seconds):
    play = Play(1000, 1000)
    play.take(GAME.act(play.state, Move(1, {"type": "call"}, elapsed_ms))).act(30)
    assert GAME.turn(play.state).seconds == seconds
