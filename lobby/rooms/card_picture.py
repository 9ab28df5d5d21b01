"""Arrange a score card as a picture to post. The card's page and the table's panel call this."""

from django.utils.translation import gettext as _

from bowang.core import clock
from bowang.core.http.pictures import Line, Picture, Section
from games.registry import GAMES
from games.tables.models import ScoreCard
from lobby.rooms import card_layout


def picture(card: ScoreCard, sides: list[card_layout.Side], *, club: str = "") -> Picture:
    title, *under = dict.fromkeys(filter(None, [club, card.name, _(GAMES[card.game].listing.name)]))
    when = [clock.shown(card.started_at), _played(card.played)]
    return Picture(
        title=title,
        heading=_("Final scores") if card.ending else _("Score card"),
        details=[" · ".join(parts) for parts in (under, when) if parts],
        sections=[_section(side, card.played) for side in sides],
    )


def _section(side: card_layout.Side, played: int) -> Section:
    level = side.level and _("Level %(rank)s") % {"rank": side.level}
    return Section(
        heading=" · ".join(filter(None, [side.name, level])),
        won=bool(side.name and side.lines) and all(line.won for line in side.lines),
        lines=[
            Line(
                name=line.name,
                avatar=line.avatar,
                points=line.points,
                rank=None if side.name else line.rank,
                won=line.won,
                note=_played(line.played) if line.played < played else "",
            )
            for line in side.lines
        ],
    )


def _played(hands: int) -> str:
    return _("Hands played: %(played)s") % {"played": hands}
