"""The page of insight into one's own play in a game."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.sessions import signed_in
from games.registry import GAMES
from games.tables.replays import history
from lobby.catalogue import services as catalogue
from lobby.insights import charts, reports
from lobby.insights.reports import Measured, Point


@require_safe
@login_required
def insight(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    played = history.games_played_by(user)
    listed = catalogue.known(request.GET.get("game") or next(iter(played or GAMES)))
    report = reports.report(user=user, listed=listed)
    from_nothing = [Point(first.at, 0) for first in report.points[:1]] + report.points
    trends = [
        charts.line_chart(each.name, each.trend, reports.percent, ticks=(0, 0.25, 0.5, 0.75, 1))
        for each in report.figures
    ]
    context = {
        "listing": listed,
        "played": [GAMES[game].listing for game in played],
        "report": report,
        "figures": [(each, each.written, _filled(each)) for each in report.figures],
        "points": charts.line_chart(_("Running total of points"), from_nothing, reports.signed),
        "trends": list(filter(None, trends)),
        "ratings": charts.line_chart(_("Rating"), report.ratings, lambda value: f"{value:.0f}"),
        "span": reports.SPAN,
    }
    return render(request, "insights/page.html", context)


def _filled(figure: Measured) -> int | None:
    """A rate's bar, in hundredths."""
    return round(100 * (figure.value or 0)) if figure.kind == "rate" else None


urlpatterns = [path("insights/", insight, name="insights")]
