import random

import pytest

from lobby.ratings.formula import NEWCOMER, Finish, Skill, rate


def changes(*points, fled=(), skills=None):
    skills = skills or [NEWCOMER] * len(points)
    after = rate(skills, [Finish(each, seat in fled) for seat, each in enumerate(points)])
    return [after[seat].rating - old.rating if seat in after else None for seat, old in enumerate(skills)]


WIN = changes(1, -1)[0]


def test_a_newcomers_win_is_worth_about_twenty_however_large():
    assert 20 < WIN < 24
    assert changes(-88, 88) == pytest.approx([-WIN, WIN])


def test_a_landlord_stakes_what_both_farmers_do_and_partners_are_not_compared():
    assert changes(6, -3, -3) == pytest.approx([WIN, -WIN / 2, -WIN / 2])
    assert changes(-9, 6, 3) == pytest.approx([-WIN, WIN / 2, WIN / 2])


def test_a_banker_who_beats_one_and_loses_to_two():
    assert changes(-1, 1, 1, -1) == pytest.approx([-2 * WIN / 3, 2 * WIN / 3, 2 * WIN / 3, -2 * WIN / 3])


def test_folding_for_nothing_earns_nothing():
    assert changes(3, -1, -2, 0)[3] is None


def test_a_draw_brings_ratings_closer():
    strong, weak = changes(0, 0, skills=[Skill(1700, 80), Skill(1400, 80)])
    assert strong < 0 < weak


def test_whoever_flees_loses_to_all_who_stay_even_if_autoplay_wins():
    assert changes(6, -3, -3, fled={0}) == pytest.approx([-WIN, WIN / 2, WIN / 2])
    assert changes(1, -1, fled={0, 1}) == [None, None]


def test_a_landlord_who_wins_two_hands_in_three_rises_clear_of_the_farmers():
    rng, skills = random.Random(1), [NEWCOMER] * 3
    for _hand in range(300):
        sign = 1 if rng.random() < 2 / 3 else -1
        after = rate(skills, [Finish(2 * sign), Finish(-sign), Finish(-sign)])
        skills = [after[seat] for seat in range(3)]
    assert 100 < skills[0].rating - skills[1].rating < 350
    assert all(skill.deviation < NEWCOMER.deviation for skill in skills)
