"""Which tests the quick run, `--all` and the pass on PostgreSQL take. A path takes every one below it."""

from collections import defaultdict

from games.registry import GAMES

SLOW_FOLDERS = ("live", "browser")
"""Their tests run with `--all`, when a path is given, or when marked `quick`."""
QUICK_GAMES = {
    *("mahjong2", "mahjong-sichuan", "mahjong-riichi"),
    *("doudizhu", "guandan", "shengji", "niuniu", "holdem", "xiangqi"),
}
"""A test that walks every game takes only these in the quick run."""
POSTGRESQL_GAMES = {"doudizhu", "mahjong-riichi", "holdem"}
"""The tables store every game as one of these: by the hand, by the match, or with stacks."""
NOT_ON_WINDOWS = [
    *SLOW_FOLDERS,
    *("bench/test_capacity.py", "bench/test_surroundings.py", "bowang/server/test_machine.py"),
    *("games/test_adding_a_game.py", "games/mahjong/mahjong_mcr/test_fans.py"),
]
"""Below tests/. They need POSIX's signals, limits or shell, or an oracle that has no wheel for Windows."""
_MOST_GAMES = 20
_ONLY_ON_SQLITE = (
    *(
        "test_routes",
        "test_sending_twice",
        "test_costs.py::test_every_route",
        "lobby/butler",
        "lobby/playing",
    ),
    *(
        "lobby/clubs/test_routes",
        "lobby/clubs/test_size",
        "lobby/seats/test_moving",
        "lobby/social/test_blocks",
    ),
    *(
        "lobby/tournaments/test_playing",
        "lobby/hall/office/test_games_and_tiers",
        "bowang/office/test_every_form",
    ),
    *("games/tables/engine/test_matches", "games/tables/scheduling/test_bot_levels"),
)
"""Long walks. On PostgreSQL, the tests of costs and the fuzzer still call every route."""


def quick(items):
    def is_quick(item, walks):
        is_slow = _place(item)[0] in SLOW_FOLDERS or item.get_closest_marker("slow")
        is_spare = walks and _game(item) not in (None, *QUICK_GAMES)
        return item.get_closest_marker("quick") or not (is_slow or is_spare)

    return [item for cases in _by_function(items) for item in cases if is_quick(item, _walks(cases))]


def full(items):
    taken = (None, "mahjong-mcr", *QUICK_GAMES)
    return [item for item in items if not item.get_closest_marker("sampled") or _game(item) in taken]


def for_postgresql(items):
    """A function's cases mostly run the same statements, so one is enough. Races keep all of theirs."""
    chosen = []
    for cases in _by_function(items):
        first = cases[0]
        if "database" not in first.fixturenames:
            continue
        if first.get_closest_marker("postgresql") or "race" in first.nodeid or "at_once" in first.nodeid:
            chosen += cases
        elif first.nodeid.removeprefix("tests/").startswith(_ONLY_ON_SQLITE):
            continue
        elif _walks(cases):
            chosen += [item for item in cases if _game(item) in POSTGRESQL_GAMES]
        else:
            chosen.append(first)
    return chosen


def longest_first(item):
    """So that the workers end together. Suites that walk every route or game lie high in the tree."""
    place = _place(item)
    is_slow = place[0] in SLOW_FOLDERS
    return SLOW_FOLDERS.index(place[0]) if is_slow else len(SLOW_FOLDERS) + len(place), place


def _by_function(items):
    cases = defaultdict(list)
    for item in items:
        cases[item.nodeid.partition("[")[0]].append(item)
    return cases.values()


def _walks(cases):
    return len({_game(item) for item in cases}) > _MOST_GAMES


def _game(item):
    asked = item.callspec.params.values() if hasattr(item, "callspec") else ()
    return next((each for each in asked if isinstance(each, str) and each in GAMES), None)


def _place(item):
    """The parts of its path below tests/."""
    return item.nodeid.partition("::")[0].split("/")[1:] or [""]
