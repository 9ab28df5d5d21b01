import pytest
from sgfmill import sgf, sgf_grammar, sgf_moves

from games.registry import GAMES
from games.rules.board.common.state import moving
from games.rules.board.gomoku.board import POINT_NAMED
from games.rules.records import BadRecord
from tests.support.records import NAMES, export, imported, played

COLUMNS = "abcdefghjklmnopqrst"


def go_whim(view, seat, prompt, rng):
    if view["marking"]:
        return prompt.choices["actions"][0]
    points = [f"{COLUMNS[x]}{y + 1}" for x in range(view["size"]) for y in range(view["size"])]
    free = [
        each
        for each in points
        if each not in prompt.choices["taken"] and each not in prompt.choices["barred"]
    ]
    return moving(rng.choice(free) if free and len(view["moves"]) < 70 else "pass")


def gomoku_whim(view, seat, prompt, rng):
    return moving(rng.choice([each for each in POINT_NAMED if each not in prompt.choices["closed"]][:20]))


def compare_go(seed):
    options = {"size": ("9", "13", "19")[seed % 3], "handicap": ("none", "3")[seed % 2]}
    hand, outcome = played("go", seed, go_whim, options=options)
    text, view = export("go", "sgf", hand), hand.view
    game = sgf.Sgf_game.from_bytes(text.encode())
    board, plays = sgf_moves.get_setup_and_moves(game)
    for colour, point in plays:
        if point:
            board.play(*point, colour)
    lines = range(board.side)
    assert ["".join({"b": "x", "w": "o", None: "."}[board.get(y, x)] for x in lines) for y in lines][
        ::-1
    ] == view["board"]
    last = game.get_last_node()
    board.apply_setup([], [], last.get("MA") if last.has_property("MA") else [])
    margin = board.area_score() - game.get_komi()
    assert game.get_root().get("RE") == f"{'BW'[margin < 0]}+{abs(margin):g}"
    assert game.get_player_name(game.get_winner()) == NAMES[outcome.details["winner"]]
    record, again = imported("go", text)
    assert (again["board"], again["komi"]) == (view["board"], view["komi"])
    assert record.names[again["ending"]["winner"]] == NAMES[outcome.details["winner"]]


def compare_gomoku(seed):
    hand, outcome = played("gomoku", seed, gomoku_whim, options={"rules": ("freestyle", "renju")[seed % 2]})
    text = export("gomoku", "sgf", hand)
    game = sgf.Sgf_game.from_coarse_game_tree(sgf_grammar.parse_sgf_game(text.encode()))
    points = [node.get_move()[1] for node in game.get_main_sequence()[1:]]
    assert [f"{'abcdefghijklmno'[x]}{y + 1}" for y, x in points] == hand.view["moves"]
    assert game.get_player_name(game.get_winner()) == NAMES[outcome.details["winner"]]
    assert GAMES["gomoku"].listing.importer.recognises(text)
    again = imported("gomoku", text)[1]
    assert (again["five"], again["renju"], again["ending"]["reason"]) == (hand.view["five"], seed % 2, "five")


@pytest.mark.parametrize("compare", [compare_go, compare_gomoku])
def test_sgfmill_reads_each_game_to_the_same_board_and_result(compare):
    for seed in range(4):
        compare(seed)


@pytest.mark.parametrize(
    "text",
    [
        "(;GM[1]SZ[19]HA[2]KM[7.5]RE[W+Resign]AB[pd][dp];W[dd];B[tt];W[pp])",
        "From a forum:\n(;KM[375]RE[W+R]AP[GNU Go]AP[foxwq];B[pd];B[dp];W[dd];W[pp])",
        "(;SZ[19:19]KM[3.75]RE[W+R];AddBlack[pd][dp](;W[dd]C[a \\] b](;B[](;W[pp]))(;B[aa]))(;W[cc]))",
    ],
)
def test_a_handicap_game_reads_alike_however_it_is_saved(text):
    view = imported("go", text)[1]
    assert (view["handicap"], view["moves"], view["komi"]) == (["q16", "d4"], ["d16", "pass", "q4"], 7.5)
    assert view["ending"] == {"reason": "resigned", "winner": 0}


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("go", "(;SZ[9];B[aa];W[aa])", "Move 2, “a9”, is against the rules"),
        ("go", "(;SZ[9];B[pd])", "“pd” is not a point on a board of 9"),
        ("go", "(;GM[1]SZ[15];B[hh])", "If this is gomoku"),
        ("go", "(;GM[2]SZ[8];B[aa])", "another game"),
        ("go", "(;AB[aa]AW[bb];B[cc])", "sets stones out"),
        ("go", "(;SZ[19];B[pd];W[d", "never closed"),
        ("go", "(;SZ[19]" + "(;A[" * 60_000, "never closed"),
        ("go", "(;SZ[19];B[pd] 好棋 ;W[dd])", "damaged near “好棋"),
        ("go", "(;SZ[19]" + "(;C[]" * 1000, "nest 1000 deep"),
        ("go", "(;SZ[19]" + ";B[];W[]" * 301 + ")", "600 moves"),
        ("gomoku", "(;GM[4]SZ[20];B[hh])", "15 lines, not 20"),
        ("gomoku", "(;GM[4];B[hh];B[hi])", "Move 2 is a pass or out of turn"),
        ("gomoku", "(;GM[4]" + "".join(f";B[a{y}];W[b{y}]" for y in "abcde") + ")", "Move 10"),
    ],
    ids=lambda value: value[:16].encode().hex(),
)
def test_a_fault_is_named(game, text, cause):
    with pytest.raises(BadRecord, match=cause):
        imported(game, text)
