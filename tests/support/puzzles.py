"""Right and wrong moves for any puzzle, and how to tap them out at its table."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from games.puzzles.catalogue import KINDS
from games.puzzles.contract import SOLVER, Verdict
from games.rules.contract import Illegal


def answer_to(puzzle):
    kind = KINDS[puzzle.kind]
    return [ply.action for ply in kind.finish(kind.start(puzzle)) if ply.seat == SOLVER]


def first_moves(puzzle, verdict):
    """Of the plainest legal first moves, those that are judged so."""
    kind = KINDS[puzzle.kind]
    attempt = kind.start(puzzle)
    choices, view = kind.choices(attempt), kind.view(attempt.state)
    points = [f"{file}{rank}" for file in "abcdefghijklmno" for rank in range(1, 16)]
    if "readings" in choices:
        tries = [{"type": "play", "cards": [card]} for card in view["players"][SOLVER]["cards"]]
    elif "players" in view:
        tries = choices["actions"]
    else:
        tries = [{"type": "move", "move": move} for move in choices.get("moves", points)]
    for action in tries:
        try:
            if kind.answer(attempt, action).verdict is verdict:
                yield action
        except Illegal:
            continue


def wrong_move(puzzle):
    return next(first_moves(puzzle, Verdict.WRONG))


def puzzle_on(page):
    *_start, kind, number = urlsplit(page.url).path.strip("/").split("/")
    return KINDS[kind].puzzles[int(number) - 1]


def tap_out(page, action):
    own = '.piece[data-zone="near-hand"]'
    if action["type"] == "discard":
        tile = page.locator(f'{own}[data-face="{action["tile"]}"]').last
        tile.tap()
        tile.tap()
    elif action["type"] == "move":
        move = action["move"]
        # A stone is aimed and then placed.
        for point in (move[:2], move[2:]) if len(move) == 4 else (move, move):
            page.tap(f'.point[data-point="{point}"]')
    else:
        for card in action.get("cards", ()):
            page.locator(f'{own}[data-face="{card}"]').tap(position={"x": 10, "y": 20})
        page.tap(f"[data-action={action['type']}]")
        if page.locator(".picker").is_visible():
            page.locator(".picker button").first.tap()


def solve_by_tapping(page):
    """The puzzle that is open, from its first position."""
    page.wait_for_selector("body[data-mood]")
    for played, action in enumerate(answer_to(puzzle_on(page)), 1):
        expect(page.locator("body")).to_have_attribute("data-mood", "asking")
        tap_out(page, action)
        expect(page.locator("body")).to_have_attribute("data-played", str(played))
    expect(page.locator("body")).to_have_attribute("data-mood", "solved")
