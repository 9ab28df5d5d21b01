"""Riichi mahjong as the lobby lists it."""

from dataclasses import replace
from functools import partial

from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing, three_tiers
from games.rules.mahjong.common import explaining
from games.rules.mahjong.common.engine.explaining import REASONS, itemise
from games.rules.mahjong.common.figures import FIGURES
from games.rules.mahjong.common.names import NAMES
from games.rules.mahjong.mahjong_riichi.explaining import SPECIAL_RULES, TERMS, meaning, worth
from games.rules.mahjong.mahjong_riichi.game import RiichiMahjong
from games.rules.mahjong.mahjong_riichi.handbook import HANDBOOK
from games.rules.mahjong.mahjong_riichi.points import LIMITS
from games.rules.mahjong.mahjong_riichi.records import FORMATS
from games.rules.mahjong.mahjong_riichi.referee import judge_scores
from games.rules.mahjong.mahjong_riichi.yaku import BY_ID

_NOVICE, *_HIGHER = three_tiers(bases=(10, 80, 300), caps=(1_000, 8_000, 30_000))

LISTING = Listing(
    game=RiichiMahjong(),
    folder="mahjong/mahjong-riichi",
    name=_("Riichi mahjong"),
    summary=_("The Japanese game: riichi, dora and furiten, played as a match."),
    cover=("0p", "7z", "0s"),
    fleeing_cost=_("Autoplay plays your seat to the end of the match, and you take its result."),
    tiers=(replace(_NOVICE, options={"length": "east"}), *_HIGHER),
    terms=NAMES
    | REASONS
    | TERMS
    | {each.id: each.name for each in BY_ID.values()}
    | {each.id: each.name for each in LIMITS},
    referees={"riichi_scores": judge_scores},
    handbook=HANDBOOK,
    categories=(Category.MAHJONG, Category.REGIONAL),
    aliases=("立直", "日麻", "日本麻将", "日式麻将", "riichi", "japanese mahjong"),
    glossary=[*map(meaning, BY_ID.values()), *SPECIAL_RULES, *explaining.glossary(())],
    itemiser=partial(itemise, worth),
    figures=FIGURES,
    reader=explaining.read,
    formats=FORMATS,
)
