"""The games of the hall, in the lobby's order."""

from typing import NamedTuple

import games.bots.betting.holdem
import games.bots.betting.niuniu
import games.bots.board.gomoku
import games.bots.board.xiangqi
import games.bots.climbing.doudizhu
import games.bots.climbing.guandan
import games.bots.climbing.paodekuai
import games.bots.mahjong.mahjong2
import games.bots.mahjong.mahjong2_happy
import games.bots.mahjong.mahjong_mcr
import games.bots.mahjong.mahjong_sichuan
import games.rules.betting.holdem.listing
import games.rules.betting.niuniu.listing
import games.rules.board.gomoku.listing
import games.rules.board.xiangqi.listing
import games.rules.climbing.doudizhu.listing
import games.rules.climbing.guandan.listing
import games.rules.climbing.paodekuai.listing
import games.rules.mahjong.mahjong2.listing
import games.rules.mahjong.mahjong2_happy.listing
import games.rules.mahjong.mahjong_mcr.listing
import games.rules.mahjong.mahjong_sichuan.listing
from games.bots.contract import Bots, Policy
from games.rules.listing import Listing, Referee


class Entry(NamedTuple):
    listing: Listing
    bots: Bots

    @property
    def bot(self) -> Policy:
        """What autoplay plays."""
        return self.bots.stand_in or self.bots.normal


_ENTRIES = [
    Entry(games.rules.mahjong.mahjong2.listing.LISTING, games.bots.mahjong.mahjong2.BOTS),
    Entry(games.rules.mahjong.mahjong2_happy.listing.LISTING, games.bots.mahjong.mahjong2_happy.BOTS),
    Entry(games.rules.mahjong.mahjong_sichuan.listing.LISTING, games.bots.mahjong.mahjong_sichuan.BOTS),
    Entry(games.rules.mahjong.mahjong_mcr.listing.LISTING, games.bots.mahjong.mahjong_mcr.BOTS),
    Entry(games.rules.climbing.doudizhu.listing.CLASSIC, games.bots.climbing.doudizhu.BOTS),
    Entry(games.rules.climbing.doudizhu.listing.WILD, games.bots.climbing.doudizhu.BOTS),
    Entry(games.rules.climbing.doudizhu.listing.NO_SHUFFLE, games.bots.climbing.doudizhu.BOTS),
    Entry(games.rules.climbing.doudizhu.listing.TWO_PLAYER, games.bots.climbing.doudizhu.BOTS),
    Entry(games.rules.climbing.guandan.listing.LISTING, games.bots.climbing.guandan.BOTS),
    Entry(games.rules.climbing.paodekuai.listing.LISTING, games.bots.climbing.paodekuai.BOTS),
    Entry(games.rules.betting.niuniu.listing.LISTING, games.bots.betting.niuniu.BOTS),
    Entry(games.rules.betting.niuniu.listing.ALL_LISTING, games.bots.betting.niuniu.BOTS),
    Entry(games.rules.betting.holdem.listing.LISTING, games.bots.betting.holdem.BOTS),
    Entry(games.rules.board.xiangqi.listing.LISTING, games.bots.board.xiangqi.BOTS),
    Entry(games.rules.board.gomoku.listing.LISTING, games.bots.board.gomoku.BOTS),
]

GAMES: dict[str, Entry] = {entry.listing.game.id: entry for entry in _ENTRIES}
REFEREES: dict[str, Referee] = {
    kind: referee for entry in _ENTRIES for kind, referee in entry.listing.referees.items()
}
