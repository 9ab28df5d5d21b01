import random
from dataclasses import replace

import cchess
import pyffish
import pytest

from games.registry import GAMES
from games.rules.board.common.state import moving
from games.rules.board.xiangqi.position import set_up
from games.rules.board.xiangqi.records import written
from games.rules.board.xiangqi.records.formats import playable
from games.rules.records import BadRecord
from tests.support import fairy
from tests.support.boards import Play
from tests.support.records import NAMES, export, imported, played

USUAL = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"
BLACK_MATES = "3k5/9/9/9/9/9/9/r8/1r7/4K4 b - - 0 1"
OPENING = ("h2e2", "h9g7", "h0g2", "i9h9")


def whim(view, seat, prompt, rng):
    return {"type": "resign"} if len(view["moves"]) == 60 else moving(rng.choice(prompt.choices["moves"]))


def compare(seed, path):
    start = USUAL.replace(" w ", " b ") if seed % 2 else USUAL
    hand, outcome = played("xiangqi", seed, whim, options={"position": start} if seed % 2 else {})
    moves, red = hand.view["moves"], hand.view["first"] ^ seed % 2
    path.write_text(export("xiangqi", "pgn", hand), encoding="utf-8")
    theirs = cchess.Game.read_from(str(path))
    assert theirs.dump_iccs_moves() == [moves]
    assert theirs.info["result"] == {1: "1-0", 0: "1/2-1/2", -1: "0-1"}[outcome.points[red]]
    for ply in (0, len(moves) // 2, None):
        ours = export("xiangqi", "fen", replace(hand, ply=ply)).strip()
        assert ours == pyffish.get_fen("xiangqi", start, [*map(fairy.their_move, moves[:ply])])
    for name in ("pgn", "pgn-chinese"):
        record, view = imported("xiangqi", export("xiangqi", name, hand))
        assert [view["moves"], view["ending"]["reason"]] == [moves, outcome.details["reason"]]
        assert record.names[view["ending"]["winner"]] == NAMES[outcome.details["winner"]]


def test_cchess_reads_each_pgn_and_fairy_stockfish_reaches_each_fen(tmp_path):
    for seed in range(4):
        compare(seed, tmp_path / "game.pgn")


@pytest.mark.parametrize(
    "start",
    [USUAL, "3k5/9/2P3P2/2P3P2/2P6/1p7/1p7/1p7/9/4K4 w", "3k5/2P6/2P6/2P6/2P6/2P3p2/6p2/6p2/6p2/4K4 w"],
)
def test_every_legal_move_is_found_from_our_notations_and_from_fairy_stockfishs(start):
    position, rng = set_up(start), random.Random(0)
    for _ply in range(2):
        now = fairy.fen(position.board, position.side)
        for move in position.legal:
            after = position.after(move)
            theirs = pyffish.get_san(
                "xiangqi", now, fairy.their_move(move), False, pyffish.NOTATION_XIANGQI_WXF
            )
            assert {written.find(position, each) for each in (after.wxf[-1], after.chinese[-1], theirs)} == {
                move
            }
        position = position.after(rng.choice(position.legal))


@pytest.mark.parametrize(
    "text",
    [
        "1. 炮二平五 马８进７\r\n2. 马二进三 车９平８",
        "１．砲二平五　馬８進７２．傌二進三　車９平８",
        "标题: 2023年全国赛\n红方: 甲\n\n1、炮二平五，马 8 进 7\n2、马二进三，车 9 平 8",
        "炮2平5马8进7马2进3车9平8",
        "1.C2=5 n8+7 2.N2+3! r9.8 *\n======\n欢迎访问 http://example.com/",
        "1. C2.5 {中炮 (1-0)} 1... H8+7 (1... C8.5 (1... C2.5) 2. H2+3) 2. H2+3 $1 ; so\nR9.8",
        '[Game "Chinese Chess"] [Format "ICCS"]\n1. H2-E2 H9-G7 2. H0-G2 I9-H9',
        f"position fen {USUAL} moves h2e2 h9g7 h0g2 i9h9",
        f"{USUAL[:-8]} 炮二平五 马8进7 马二进三 车9平8",
        f"{USUAL}\nh2e2 h9g7 h0g2 i9h9",
        "1. h3e3 2. h10g8 3. h1g3 4. i10h10",
    ],
)
def test_an_opening_reads_alike_however_it_is_written(text):
    record, _view = imported("xiangqi", text)
    assert (record.moves, record.options, record.reason) == (OPENING, {}, "")


def test_a_collection_gives_the_game_asked_for_and_a_record_may_repeat_past_the_halls_draw():
    text = '[Red "甲"]\n1. 炮二平十 1-0\n\n[Red "乙"]\n' + "h0g2 h9g7 g2h0 g7h9 " * 3 + "h2e2 黑胜"
    record, view = imported("xiangqi", text, 2)
    assert (record.names[0], record.games, len(view["moves"])) == ("乙", 2, 13)
    assert view["ending"] == {"reason": "recorded", "winner": 1}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. 炮二平五 马8进7\n2. 马二进十", "Line 2: “马二进十” is not a move"),
        ("1. 炮二平五 马8进7\n2. 车一进五", "Line 2: “车一进五” is against the rules"),
        ("炮二平五 马二进三 车9平8", "a move is missing before “马二进三”"),
        ("1. C2.5 2. H2+3 H8+7", "a move is missing before “2.”"),
        ('[Result "1-0"]\n1. C2.5 0-1', "different results"),
        ("1. C2.5 {never closed", "never closed"),
        ("1. C2.5 " + "(" * 1001, "nest 1000 deep"),
        ("h0g2 h9g7 g2h0 g7h9 " * 101, "400 moves"),
        ("hello", "No moves"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "10 rows divided by /, and this has 8"),
    ],
    ids=lambda value: value[:12].encode().hex(),
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(BadRecord, match=cause):
        imported("xiangqi", text)


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ("3k5/9/9/9/9/9/9/9/8/4K3R w", "Row 9 of the FEN has 8 points"),
        ("3k5/9/9/9/9/9/9/9/9/4K3Q w", "“Q”, which is not a xiangqi piece"),
        ("3k5/9/9/9/9/9/9/9/9/8R w", "one general"),
        ("3k5/9/9/9/9/9/9/9/9/4K1RRR w", "3 of “R”"),
        ("3K5/9/9/9/9/9/9/9/9/4k3R w", "can never stand on e0"),
        ("4k4/9/9/9/9/9/9/9/9/4K3R w", "generals face each other"),
        ("3k5/9/9/9/9/9/9/9/9/4K3R x", "not “x”"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w", "already over"),
    ],
)
def test_a_position_that_cannot_be_played_is_refused(start, cause):
    with pytest.raises(BadRecord, match=cause):
        playable(start)


def test_black_may_move_first_and_the_bots_and_the_coach_know_it():
    assert playable(f'[FEN "{USUAL.replace("n", "h").replace("1c", "１c").replace(" w ", " r ")}"]') == USUAL
    play, bots = Play("xiangqi", position=BLACK_MATES), GAMES["xiangqi"].bots
    decision = play.decision()
    action = bots.expert(decision.view, 0, decision.choices)
    assert "It wins the game." in [fact.text for fact in bots.coach.facts(decision, action)]
    assert play.move(action["move"]).ending[1] == 0
