"""Answer questions about puzzles. This reads only a player's marks, and never a position or a solution."""

import re

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from lobby.butler.answers import Answer, Link, Part, Question, Topic, saying
from lobby.butler.scene import Scene
from lobby.butler.subjects import Subject
from lobby.progress import resting
from lobby.puzzles import ladders
from lobby.puzzles.ladders import Mark

_PUZZLE = r"(?:残局|何切|每日一题|连将杀|连续冲四|谜题|[这那本]一?[道个]?[题关](?![闭掉于系了]))"
_ADVICE = re.compile(
    r"提示|支招|建议|答案|帮|教我|不会|太难|[怎咋].{0,2}[走下出打解做赢办]|[走下出打切](哪|啥)|[下第]一[步手]"
    r"|\b(hints?|advice|help|answer|solution|solve|stuck|should i"
    r"|(best|next|first|right) move|which (card|tile))\b"
)


def wants_advice(question: Question) -> bool:
    """Whether it would be about the puzzle, if it was asked on a puzzle's page."""
    if question.topics in ((), (Topic.HALL,), (Topic.GREETING,), (Topic.RULES,)):
        return bool(_ADVICE.search(question.text)) and not question.games
    return question.topics == (Topic.MOVE,)


def no_answer(question: Question, scene: Scene) -> Answer:
    return saying(
        _(
            "I never give a puzzle's answer away. On its page, “Hint” gives you an idea and then marks the "
            "table, and “Answer” plays the rest. A wrong move costs nothing: you are shown why, and can try "
            "again."
        ),
        links=[] if scene.is_puzzle_page else [Link(_("Daily puzzle"), reverse("daily_puzzle"))],
    )


def _progress(question: Question, scene: Scene) -> Answer:
    kinds = ladders.offered_kinds()
    own, puzzle = ladders.of(scene.user, kinds), ladders.daily(kinds)
    assert puzzle
    [todays] = [ladder for ladder in own if ladder.kind.id == puzzle.kind]
    is_solved = todays.mark(puzzle) in (Mark.SOLVED, Mark.PERFECT)
    lines = [_("You have solved it.") if is_solved else _("You have not solved it yet.")]
    is_resting = scene.user and resting.is_due(scene.user.pk)
    heading = f"{_(todays.kind.name)} · {ladders.LEVEL_NAMES[puzzle.level]}"
    links = [] if is_resting else [Link(_("Daily puzzle"), reverse("daily_puzzle"))]
    solved = [(_(each.kind.name), f"{each.solved}/{len(each.kind.puzzles)}") for each in own]
    about = _("Puzzles have no clock and stake no beans. Each kind has a ladder, easiest first.")
    return Answer(
        [
            Part(lines if scene.user else [], _("Daily puzzle"), heading, links=links),
            Part([about], _("Solved"), items=solved, links=[Link(_("Puzzles"), reverse("puzzles"))]),
        ]
    )


def _are_on() -> bool:
    return bool(ladders.offered_kinds())


SUBJECTS = (
    Subject(
        "puzzles",
        gettext_noop("What is today's puzzle?"),
        (
            r"残局|何切|每日一题|连将杀|连续冲四|谜题|闯.{0,4}关|第几关|[做解答]了?(几|多少)?道?题|今[天日]的?题",
            r"\bpuzzles?\b",
            r"残棋|排局|棋局破解|练习题|[过通]了?(几|多少)关|(今天出|每天).{0,3}题",
            r"\bdaily challenge|\bproblems? to solve",
            r"有题目",
        ),
        _progress,
        near=r"题|[过通]关|破解",
        is_on=_are_on,
    ),
    Subject(
        "puzzle_answer",
        gettext_noop("How do I get help with a puzzle?"),
        (
            rf"{_PUZZLE}.{{0,8}}(答案|解法|[怎咋].?[解走下过出破]|[过解做]不[去了出开]|不会|太难|提示|第一[步手])",
            r"\b(answer|solution|solve|beat|help|hint|stuck)\b.{0,20}\bpuzzle\b",
            r"\bpuzzle('s)? (answer|solution|hint)",
            r"答案|(残局|何切|的题).{0,4}(攻略|不会|[打切出走]哪)|第.{1,3}[关题].{0,2}[怎咋]",
            r"\bthe solution\b",
        ),
        no_answer,
        outranks={"puzzles"},
        is_on=_are_on,
    ),
)
