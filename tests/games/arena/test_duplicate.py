import json

import pytest

from games.arena import duplicate
from games.arena.duplicate import Entrant, Results, Schedule
from games.arena.hands import Hand, Thinking, play
from games.arena.players import PolicyPlayer
from games.bots.contract import Level
from tests.support.engines import script

EASY = Entrant("easy", Level.EASY)
ANSWERS = """
import json, os, sys
for line in sys.stdin:
    state = json.loads(line)
    {also}
    if prompt := state["prompt"]:
        print(json.dumps(dict(type="act", prompt=prompt["id"], action={action})))
"""


def answering(action='prompt["default"]', also="pass"):
    return ANSWERS.format(action=action, also=also)


def schedule(game, seats, *entrants, deals=2):
    return Schedule(game, seats, {}, entrants, "test", deals)


@pytest.fixture(autouse=True)
def unseat():
    yield
    while duplicate._seated:
        for player in duplicate._seated.popitem()[1]:
            player.close()


@pytest.mark.parametrize(
    ("game", "seats", "bots", "lineups"),
    [
        ("doudizhu", 3, 2, "011 101 110"),
        ("guandan", 4, 2, "0101 1010"),
        ("guandan", 4, 3, "0122 2012 2201 1220"),
    ],
)
def test_each_bot_plays_each_deal_from_each_side(game, seats, bots, lineups):
    played = schedule(game, seats, *[EASY] * bots).lineups
    assert " ".join("".join(map(str, lineup)) for lineup in played) == lineups


def test_a_program_is_told_only_its_seats_part_and_never_meets_a_deal_twice(tmp_path, monkeypatch):
    monkeypatch.setenv("BOWANG_SECRET_KEY", "not for programs")
    keep = f"""assert "BOWANG_SECRET_KEY" not in os.environ
    with open(os.path.join({str(tmp_path)!r}, str(os.getpid())), "a") as log: log.write(line)"""
    planned = schedule("mahjong2", 2, Entrant("mine", script(answering(also=keep))), EASY)
    assert [hand().fault for hand in planned.hands()] == [None] * 4

    logs = [[*map(json.loads, log.read_text().splitlines())] for log in tmp_path.iterdir()]
    assert sorted([*{state["seat"] for state in log}] for log in logs) == [[0], [1]]
    told = [state for log in logs for state in log if (state["seat"], state["hand"]) == (0, "1")]
    hand, views = Hand("mahjong2", 2, {}, "test 0"), []

    def by_default(view, seat, choices):
        views.append(view)
        return hand.next_prompt()[1].default

    outcome = play(hand, [PolicyPlayer(by_default), PolicyPlayer(hand.bots.easy)], [Thinking(), Thinking()])
    events = [seen for event in hand.events if (seen := event.seen_by(0))]
    assert [state["view"] for state in told] == json.loads(json.dumps([*views, hand.view(0)]))
    assert [event for state in told for event in state["events"]] == json.loads(json.dumps(events))
    assert told[-1]["result"]["points"] == list(outcome.points)


@pytest.mark.parametrize(
    ("launch", "kind", "words"),
    [
        (script("input(); input()", 0.01, starting_seconds=0), "timeout", "no answer in 0.01 s"),
        (script("1 / 0"), "crash", "status 1, after 'ZeroDivisionError"),
        (script("while True: print('x' * 9999, end='')"), "flood", "a line of over"),
        (script(r"print('\x1b[2Jhello'); input()"), "illegal", r"'\x1b[2Jhello' is not JSON"),
        (script("print('[1]'); input()"), "illegal", "not an `act` frame for prompt 1"),
        (script(answering("dict(type='move', move='a0a9')")), "illegal", "was refused"),
    ],
    ids=["hangs", "crashes", "floods", "chats", "no frame", "cheats"],
)
def test_a_program_that_misbehaves_loses_the_hand(launch, kind, words):
    played = duplicate.play_hand(schedule("xiangqi", 2, Entrant("mine", launch), EASY), (0, 1), 0)
    assert (played.points, played.fault["seat"], played.fault["kind"]) == ([-1, 1], 0, kind)
    assert words in played.fault["message"]


def test_after_a_fault_its_side_pays_and_it_is_started_again(tmp_path):
    once = f"os.path.exists({str(tmp_path / 'ran')!r}) or sys.exit(os.mkdir({str(tmp_path / 'ran')!r}))"
    planned = schedule("shengji", 4, Entrant("mine", script(answering(also=once))), EASY)
    first, second = (duplicate.play_hand(planned, (0, 1, 1, 1), deal) for deal in range(2))
    fine = first.points[1]
    assert (first.points, fine >= 1, second.fault) == ([-fine, fine, -fine, fine], True, None)

    results = Results(planned)
    for played in (first, second):
        results.add(played)
    report = results.report()
    assert [bot["faults"] for bot in report["bots"]] == [{"crash": 1}, {}]
    assert report["faults"] == [
        {"bot": 0, "deal": 0, "seat": 0, "kind": "crash", "message": "it exited with status 0"}
    ]
