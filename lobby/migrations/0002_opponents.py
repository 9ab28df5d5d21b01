"""Count each rated player's different opponents from their hands, and grade their rating again."""

from typing import Any

from django.db import migrations, models

_ENOUGH = 5
_PROVISIONAL = 1


def count_opponents(apps: Any, editor: Any) -> None:
    alias = editor.connection.alias
    parts = apps.get_model("tables", "Participant").objects.using(alias)
    rated = apps.get_model("lobby", "Standing").objects.using(alias).filter(rated_hands__gt=0)
    for pk, user, game in list(rated.values_list("pk", "user", "game")):
        met = _met(parts, user, game)
        demotion = {"grade": _PROVISIONAL} if len(met) < _ENOUGH else {}
        rated.filter(pk=pk).update(met=met, opponents=len(met), **demotion)


def _met(parts: Any, user: int, game: str) -> list[int]:
    met: dict[int, None] = {}
    own = parts.filter(user=user, game=game, hand__terms__kind="match").order_by("pk")
    for hand, seat, result in own.values_list("hand", "seat", "hand__result").iterator(100):
        if result["void"] or any(player and player["bot"] for player in result["players"]):
            continue
        others = parts.filter(hand=hand).exclude(user=user).order_by("user").values_list("user", "seat")
        met |= dict.fromkeys(other for other, place in others if _are_compared(result, seat, place))
        if len(met) >= _ENOUGH:
            break
    return list(met)[:_ENOUGH]


def _are_compared(result: Any, one: int, other: int) -> bool:
    fled, points = [result["players"][seat]["fled"] for seat in (one, other)], result["points"]
    return not all(fled) if any(fled) else points[one] * points[other] < 0 or not any(points)


class Migration(migrations.Migration):
    dependencies = [("lobby", "0001_initial"), ("tables", "0001_initial")]

    operations = [
        migrations.RemoveIndex(model_name="standing", name="leaderboard"),
        migrations.AddField(
            model_name="standing",
            name="met",
            field=models.JSONField(
                default=list, help_text="Rated opponents' numbers, until there are enough."
            ),
        ),
        migrations.AddField(
            model_name="standing",
            name="opponents",
            field=models.SmallIntegerField(default=0, help_text="How many are in `met`."),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(
                fields=["game", "-grade", "-opponents", "-rating", "-wins", "user"], name="leaderboard"
            ),
        ),
        migrations.RunPython(count_opponents, migrations.RunPython.noop),
    ]
