"""Solving puzzles through the API and the pages: verdicts, secrecy, marks, and requests that come twice."""

import json
from datetime import timedelta
from functools import partial

import pytest
from django.test import Client
from django.utils.html import escape

from bowang.core.clock import today
from bowang.core.errors import Refusal
from bowang.core.models import Policy
from games.puzzles.catalogue import KINDS
from games.puzzles.contract import Verdict
from lobby.privacy import services as privacy
from lobby.progress import daily
from lobby.puzzles import documents, ladders, services
from lobby.puzzles.models import PuzzleAttempt
from tests.support.callers import Caller, browser_of
from tests.support.puzzles import answer_to, first_moves, wrong_move
from tests.support.races import at_once

DISCARD = KINDS["mahjong"].puzzles[0]


class Solver:
    """A player at one puzzle, who always names the latest revision."""

    def __init__(self, user, puzzle):
        self.call, self.path = Caller(user), f"puzzles/{puzzle.kind}/{puzzle.number}/"
        self.seen = self.call("get", self.path)

    def do(self, deed, **body):
        self.seen = self.call("post", f"{self.path}{deed}/", revision=self.seen["revision"], **body)
        return self.seen

    def refused(self, deed, **body):
        return self.call.refused("post", f"{self.path}{deed}/", **{"revision": self.seen["revision"]} | body)

    def play(self, actions):
        return [self.do("move", action=action)["verdict"] for action in actions]


@pytest.fixture
def credited(monkeypatch):
    """The players whose daily task was told of a solved puzzle."""
    told, real = [], daily.puzzle_solved
    monkeypatch.setattr(daily, "puzzle_solved", lambda user: (told.append(user), real(user)))
    return told


def a_middling(kind):
    return next(each for each in kind.puzzles if each.level == 3)


def as_json(payload):
    return json.loads(json.dumps(payload))


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_no_answer_is_sent_before_it_is_found(guest, credited, kind):
    puzzle, user = a_middling(kind), guest()
    attempt, answer = kind.start(puzzle), answer_to(puzzle)
    solver, explanation = Solver(user, puzzle), documents.say(kind.explain(puzzle).text)

    # The page, with its preview, holds what the API gives a stranger, and nothing else of the puzzle.
    page = Client().get(f"/{solver.path}", {"from": "groupmessage"})
    assert as_json(page.context["config"]["puzzle"]) == solver.seen == Caller()("get", solver.path)
    assert f'name="description" content="{escape(solver.seen["terms"])}"' in page.text
    assert escape(explanation) not in page.text
    assert not PuzzleAttempt.objects.exists()

    mistake = solver.do("move", action=wrong_move(puzzle))
    assert (mistake["verdict"], mistake["explanation"], mistake["played"]) == ("wrong", None, 0)
    assert [each["tile"] for each in mistake["refutation"]["discards"]] in (
        [],
        [wrong_move(puzzle).get("tile")],
    )

    for played, action in enumerate(answer, 1):
        while solver.seen["hints_left"]:
            solver.do("hint")
        assert solver.refused("hint") == (409, "no_more_hints")
        seen, giveaway = solver.call("get", solver.path), kind.hints(attempt)[-1]
        assert seen["hints"]
        for hint in seen["hints"]:
            assert hint.keys() == {"text", "marks"}
            assert hint["text"] != documents.say(giveaway.text)
            assert not hint["marks"] or set(hint["marks"]) != set(giveaway.marks)
        assert (seen["steps"], seen["explanation"], seen["refutation"]) == ([], None, None)
        view = seen["position"]["view"]
        assert view == as_json(kind.view(attempt.state))
        assert not any([view.get("ready_discards"), view.get("waits"), seen["choices"].get("hints")])

        reply, attempt = solver.do("move", action=action), kind.answer(attempt, action).attempt
        assert [step["seat"] for step in reply["steps"]] in ([0], [0, 1])
        assert reply["verdict"] == ("solved" if played == len(answer) else "right")

    assert (solver.seen["explanation"]["text"], solver.seen["mark"]) == (explanation, "solved")
    assert credited == [user.pk]
    assert Caller(guest())("get", solver.path)["explanation"] is None


def test_every_right_answer_is_accepted(guest):
    puzzle = next(each for each in KINDS["mahjong"].puzzles if " " in each.solution)
    right = list(first_moves(puzzle, Verdict.SOLVED))
    assert len(right) > 1
    for action in right:
        assert Solver(guest(), puzzle).do("move", action=action)["mark"] == "perfect"


def test_a_puzzle_counts_once_and_not_after_its_answer_was_shown(guest, credited):
    puzzle, keen, idle = KINDS["xiangqi"].puzzles[-1], guest(), guest()
    solver = Solver(keen, puzzle)
    solver.play(answer_to(puzzle))
    assert solver.do("restart")["explanation"] is None
    # Nothing that is tried afterwards spoils the mark.
    solver.do("hint")
    solver.play([wrong_move(puzzle), *answer_to(puzzle)])
    assert solver.seen["mark"] == "perfect"

    solver = Solver(idle, puzzle)
    solver.play(answer_to(puzzle)[:1])
    shown = solver.do("give-up")
    assert [step["action"] for step in shown["steps"] if step["seat"] == 0] == answer_to(puzzle)[1:]
    assert (shown["mark"], shown["choices"], bool(shown["explanation"])) == ("shown", None, True)
    assert solver.refused("move", action=answer_to(puzzle)[0]) == (400, "solved")
    solver.do("restart")
    solver.play(answer_to(puzzle))
    assert (solver.seen["mark"], credited) == ("solved", [keen.pk])


def test_the_daily_puzzle_counts_even_if_it_was_solved_on_its_ladder(guest, clock, credited):
    user, tomorrows = guest(), ladders.daily_on(today() + timedelta(days=1), KINDS.values())
    solver = Solver(user, tomorrows)
    solver.play(answer_to(tomorrows))
    clock.advance(24 * 3600)
    solver.do("restart")
    solver.play(answer_to(tomorrows))
    assert credited == [user.pk, user.pk]


def test_a_slip_or_an_old_tab_changes_nothing(guest):
    user = guest()
    for kind in KINDS.values():
        solver = Solver(user, kind.puzzles[0])
        for junk in ({}, {"type": "resign"}, {"type": "move", "move": [1]}, {"type": "play", "cards": {}}):
            assert solver.refused("move", action=junk)[0] == 400
    assert not PuzzleAttempt.objects.exists()

    solver, old_tab = Solver(user, DISCARD), Solver(user, DISCARD)
    solver.play(answer_to(DISCARD))
    for deed in ("hint", "restart", "give-up", "move"):
        assert old_tab.refused(deed, action=wrong_move(DISCARD)) == (409, "stale_puzzle")
    assert Solver(user, DISCARD).seen["mark"] == "perfect"

    PuzzleAttempt.objects.update(moves=[{"type": "discard", "tile": "from another release"}])
    assert Solver(user, DISCARD).seen["played"] == 0


@pytest.mark.postgresql
def test_one_move_sent_twice_at_once_is_credited_once(guest, credited, meet_after):
    user = guest()
    meet_after(services, "look")
    move = partial(services.move, user=user, puzzle=DISCARD, revision=0, action=answer_to(DISCARD)[0])
    refused = [each.code for each in at_once(move, move) if isinstance(each, Refusal)]
    assert (refused, credited) == (["stale_puzzle"], [user.pk])


def test_a_stranger_becomes_a_guest_unless_the_hall_has_none(guest):
    stranger, page = Client(), f"/puzzles/mahjong/{DISCARD.number}/"
    assert Solver(None, DISCARD).refused("hint") == (401, "not_authenticated")
    assert stranger.post(f"{page}enter/").url == page
    assert not stranger.get(page).context["config"]["is_stranger"]

    solver = Solver(guest(), DISCARD)
    Policy.objects.update_or_create(pk=Policy.current().pk, defaults={"guest_play": False})
    assert Client().post(f"{page}enter/").url.startswith("/account/register/?next=%2Fpuzzles")
    assert solver.refused("hint") == (403, "registration_required")


def test_attempts_are_exported_and_erased(guest):
    user, other = guest(), guest()
    for each in (user, other):
        Solver(each, DISCARD).play([wrong_move(DISCARD), *answer_to(DISCARD)])
    [exported] = privacy.exporters()["puzzles"](user)
    assert (exported["number"], exported["mistakes"], exported["moves"]) == (1, 1, answer_to(DISCARD))
    assert "1 of" in browser_of(user).get("/puzzles/").text

    privacy.delete(user=user)
    with pytest.raises(Refusal):
        services.hint(user=user, puzzle=DISCARD, revision=0)
    assert [each.user for each in PuzzleAttempt.objects.all()] == [other]
