"""The API routes for puzzles, which the puzzle's page also plays through."""

from collections.abc import Callable
from typing import Any

from django.urls import path, reverse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import signed_in, visitor
from bowang.core import clock
from bowang.core.http.addresses import shareable_url
from bowang.core.http.api import validated
from games.rules.contract import Json
from lobby.puzzles import documents, ladders, services

_MARKS = "new, tried, shown, solved or perfect"


class PuzzleLadder(serializers.Serializer[Any]):
    kind = serializers.CharField()
    name = serializers.CharField()
    game = serializers.CharField()
    count = serializers.IntegerField()
    solved = serializers.IntegerField()
    next = serializers.IntegerField(allow_null=True, help_text="The lowest number that is still to do.")


class PuzzleRung(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    level = serializers.IntegerField()
    mark = serializers.CharField(help_text=_MARKS)


class WholePuzzleLadder(PuzzleLadder):
    puzzles = PuzzleRung(many=True)


class DailyPuzzle(serializers.Serializer[Any]):
    day = serializers.DateField()
    kind = serializers.CharField()
    number = serializers.IntegerField()
    url = serializers.URLField(help_text="It leads to this puzzle on later days too.")


class PuzzleOverview(serializers.Serializer[Any]):
    daily = DailyPuzzle(allow_null=True)
    ladders = PuzzleLadder(many=True)


class PuzzleStep(serializers.Serializer[Any]):
    view = serializers.DictField()
    events = serializers.ListField(child=serializers.DictField())
    on_clock = serializers.ListField(child=serializers.IntegerField())
    seat = serializers.IntegerField(allow_null=True, help_text="Whose move led here. You are seat 0.")
    action = serializers.DictField(allow_null=True)


class PuzzleHint(serializers.Serializer[Any]):
    text = serializers.CharField()
    marks = serializers.ListField(child=serializers.CharField(), help_text="Points, cards or tiles.")


class PuzzleDiscard(serializers.Serializer[Any]):
    tile = serializers.CharField()
    distance = serializers.IntegerField(help_text="Exchanges from ready. 0 is ready.")
    improving = serializers.DictField(child=serializers.IntegerField(), help_text="Unseen copies, by tile.")
    total = serializers.IntegerField()


class PuzzleExplanation(serializers.Serializer[Any]):
    text = serializers.CharField()
    steps = PuzzleStep(many=True)
    discards = PuzzleDiscard(many=True)


class PuzzleState(serializers.Serializer[Any]):
    kind = serializers.CharField()
    number = serializers.IntegerField()
    game = serializers.CharField()
    level = serializers.IntegerField()
    terms = serializers.CharField(help_text="The task.")
    revision = serializers.IntegerField(help_text="Send it with your next change.")
    mark = serializers.CharField(help_text=_MARKS)
    played = serializers.IntegerField(help_text="Your moves since the first position.")
    position = PuzzleStep()
    choices = serializers.DictField(allow_null=True, help_text="As in the game's prompt. Null at the end.")
    hints = PuzzleHint(many=True)
    hints_left = serializers.IntegerField()
    verdict = serializers.CharField(allow_null=True, help_text="After a move: right, solved or wrong.")
    steps = PuzzleStep(many=True, help_text="The moves that this request brought about.")
    refutation = PuzzleExplanation(allow_null=True, help_text="After a wrong move.")
    explanation = PuzzleExplanation(allow_null=True, help_text="Once the position is finished.")


class PuzzleChange(serializers.Serializer[Any]):
    revision = serializers.IntegerField(min_value=0, max_value=2**31 - 1)


class PuzzleMove(PuzzleChange):
    action = serializers.DictField(help_text="As at the game's table.")


class Overview(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(operation_id="puzzles_overview", responses=PuzzleOverview)
    def get(self, request: Request) -> Response:
        """Today's puzzle, and your progress on each ladder."""
        kinds, daily = ladders.offered_kinds(), None
        if puzzle := ladders.daily(kinds):
            url = shareable_url(request, reverse("puzzle", args=[puzzle.kind, puzzle.number]))
            daily = {"day": clock.today(), "kind": puzzle.kind, "number": puzzle.number, "url": url}
        return Response({"daily": daily, "ladders": list(map(_summary, ladders.of(visitor(request), kinds)))})


class OneLadder(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(operation_id="puzzles_ladder", responses=WholePuzzleLadder)
    def get(self, request: Request, ladder: str) -> Response:
        """Every puzzle of one kind, easiest first, with your mark."""
        [own] = ladders.of(visitor(request), [ladders.offered_kind(ladder)])
        rungs = [
            {"number": each.number, "level": each.level, "mark": own.mark(each)} for each in own.kind.puzzles
        ]
        return Response(_summary(own) | {"puzzles": rungs})


class OnePuzzle(APIView):
    permission_classes = (AllowAny,)

    @extend_schema(responses=PuzzleState)
    def get(self, request: Request, ladder: str, rung: int) -> Response:
        """A puzzle, as you left it."""
        sitting = services.look(visitor(request), ladders.offered_puzzle(ladder, rung))
        return Response(documents.describe(sitting))


class Moving(APIView):
    @extend_schema(request=PuzzleMove, responses=PuzzleState)
    def post(self, request: Request, ladder: str, rung: int) -> Response:
        """Have a move judged. A wrong one leaves the position as it was."""
        return _change(services.move, request, ladder, rung, PuzzleMove)


class Hinting(APIView):
    @extend_schema(request=PuzzleChange, responses=PuzzleState)
    def post(self, request: Request, ladder: str, rung: int) -> Response:
        """Take one more hint for the move that is due."""
        return _change(services.hint, request, ladder, rung)


class Restarting(APIView):
    @extend_schema(request=PuzzleChange, responses=PuzzleState)
    def post(self, request: Request, ladder: str, rung: int) -> Response:
        """Go back to the first position. Your mark stays."""
        return _change(services.restart, request, ladder, rung)


class GivingUp(APIView):
    @extend_schema(request=PuzzleChange, responses=PuzzleState)
    def post(self, request: Request, ladder: str, rung: int) -> Response:
        """Be shown the rest of the answer, and the explanation."""
        return _change(services.give_up, request, ladder, rung)


def _change(
    service: Callable[..., services.Sitting],
    request: Request,
    ladder: str,
    rung: int,
    shape: type[PuzzleChange] = PuzzleChange,
) -> Response:
    puzzle = ladders.offered_puzzle(ladder, rung)
    sitting = service(user=signed_in(request), puzzle=puzzle, **validated(shape, request))
    return Response(documents.describe(sitting))


def _summary(ladder: ladders.Ladder) -> Json:
    kind, upcoming = ladder.kind, ladder.next
    return {
        "kind": kind.id,
        "name": _(kind.name),
        "game": kind.game.id,
        "count": len(kind.puzzles),
        "solved": ladder.solved,
        "next": upcoming and upcoming.number,
    }


urlpatterns = [
    path("puzzles/", Overview.as_view()),
    path("puzzles/<slug:ladder>/", OneLadder.as_view()),
    path("puzzles/<slug:ladder>/<int:rung>/", OnePuzzle.as_view()),
    path("puzzles/<slug:ladder>/<int:rung>/move/", Moving.as_view()),
    path("puzzles/<slug:ladder>/<int:rung>/hint/", Hinting.as_view()),
    path("puzzles/<slug:ladder>/<int:rung>/restart/", Restarting.as_view()),
    path("puzzles/<slug:ladder>/<int:rung>/give-up/", GivingUp.as_view()),
]
