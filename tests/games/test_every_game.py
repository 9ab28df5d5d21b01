"""The suite that every registered game inherits: seeded play through the real table machine.

A game needs a module in `probes` with its pieces, its legal actions, and a `twin` of any state that
differs only in what one viewer cannot see. A game that hides nothing sets `HIDES = False`; one in which
an expiry ends the hand makes them rarer with `MISHAPS`.
"""

import json
import math
import random
from collections import Counter
from copy import deepcopy
from itertools import product
from pathlib import Path

import pytest
from django.conf import settings
from django.template.loader import get_template

from games.bots.contract import BUILT_IN, Decision
from games.registry import GAMES
from games.rules.contract import Illegal, Step
from games.rules.figures import Played
from games.tables.engine import changes, frames, hands, machine
from games.tables.engine.changes import Act, Expire, Void
from games.tables.engine.deadlines import next_due
from games.tables.engine.payloads import StateFrame, TableEvent
from games.tables.live import client_frames
from games.tables.storage.snapshots import from_snapshot, to_snapshot
from tests.support import payloads
from tests.support.calls import calls_of, needs_node
from tests.support.mixed_play import bot_move, mixed_play, new_table, one_hand, probe_of, table_count

pytestmark = pytest.mark.usefixtures("with_auction")


@pytest.fixture(scope="module", params=[*GAMES, "auction"])
def game_id(request):
    return request.param


@pytest.fixture
def probe(game_id):
    return probe_of(game_id)


def viewers(table):
    return [*table.occupied, None]


def seen(table, viewer, events=()):
    return frames.state_frame(table, viewer, events, 0)


def test_pieces_points_and_beans_are_conserved(game_id, probe):
    results = 0
    for step in mixed_play(game_id, share=1):
        if hand := step.after.hand or step.ended:
            assert Counter(probe.pieces(hand.state)) == Counter(probe.all_pieces(step.after.game))
        if step.ended:
            result = step.after.last.result
            assert sum(result["points"]) == sum(result["beans"]) == 0
            for beans, limit in zip(result["beans"], hand.limits, strict=True):
                assert -limit <= beans
                assert beans <= limit or hand.stacks
            results += any(result["points"])
    assert results > table_count(game_id) / 2


def test_all_that_is_sent_fits_the_types_that_the_scripts_are_checked_against(game_id):
    """Every result, and the first few frames of each kind, as there are thousands alike."""
    declared, checked = payloads.payloads_of(GAMES[game_id].listing.game), Counter()
    for step in mixed_play(game_id, share=1):
        table = step.after
        for viewer in viewers(table):
            asked = table.hand.asked.get(viewer) if table.hand else None
            events = [(told["type"], *told) for event in step.events if (told := event.seen_by(viewer))]
            kind = (*events, asked and asked.prompt.default["type"], viewer is None, not step.ended)
            checked[kind] += 1
            if checked[kind] > 2:
                continue
            frame = seen(table, viewer, step.events)
            payloads.check(frame, StateFrame)
            payloads.check(frame["view"], declared.View | None)
            payloads.check(frame["events"], list[declared.GameEvent | TableEvent])
            if asked:
                payloads.check(asked.prompt.choices, declared.Choices)
                payloads.check(asked.prompt.stand_in, declared.Choices | None)
        if step.ended:
            payloads.check(step.ended.outcome.details, declared.Details)
    assert len(checked) > 5


@needs_node
def test_every_call_has_a_clip_and_a_speaker_and_tells_nothing_that_a_spectator_is_not_told(game_id):
    own, public, speakers = [], [], []
    for step in mixed_play(game_id, share=0.1):
        table = step.after
        open_view = step.events and seen(table, None)["view"]
        for seat in table.occupied if open_view else ():
            view = seen(table, seat)["view"]
            for event in step.events:
                if told := event.seen_by(seat):
                    own.append((told, view))
                    public.append((event.public or {"type": "ready"}, open_view))
                    speakers.append(range(len(table.seats)))
    calls = calls_of(GAMES[game_id].listing.folder, own + public)
    assert any(calls)
    assert calls[: len(own)] == calls[len(own) :]
    assert all(seat in seats for each, seats in zip(calls, speakers, strict=False) for seat, _words in each)


def test_each_figure_of_insight_can_be_measured_on_every_result(game_id):
    for step in mixed_play(game_id, share=1):
        if (hand := step.ended) and not step.after.last.result["void"]:
            for seat, figure in product(hand.players, GAMES[game_id].listing.figures):
                points = hand.outcome.points[seat]
                value = figure.measure(Played(seat, points, points > 0, hand.outcome.details))
                assert value is None or type(value) is (bool if figure.kind == "rate" else int)


def test_a_game_with_no_hub_and_no_partners_says_who_pays_whom(game_id):
    """Otherwise one payer's shortfall would be shared among other payers' winners."""
    for step in mixed_play(game_id, share=0.25):
        hand = step.ended
        if hand and len(hand.players) > 2 and any(hand.outcome.points):
            assert (
                hand.outcome.payments or hand.outcome.hub is not None or hand.stacks or step.after.game.sides
            )


def test_an_excused_seat_is_asked_nothing_more_and_loses_no_more_than_was_said(game_id):
    said = {}
    for step in mixed_play(game_id, share=1):
        if hand := step.after.hand:
            assert set(said) <= set(hand.excused) <= set(hand.players) - set(hand.asked)
            said = hand.excused | said
        elif step.ended:
            result = step.after.last.result
            for seat, points in said.items():
                assert points is None or -result["beans"][seat] <= points * result["base"]
            said = {}


def test_an_excused_seat_leaves_without_fleeing_or_changing_the_hand(game_id):
    for step in mixed_play(game_id, share=0.1):
        table = step.after
        for seat in set(table.excused) - set(step.before.excused):
            if table.seats[seat].fled:
                continue
            leaving = client_frames.judge(table, table.seats[seat].user, {"type": "leave", "flee": False})
            [left] = machine.apply_all(table, leaving, 0)
            assert left.after.hand.state == table.hand.state
            assert not seen(left.after, None)["seats"][seat]["fled"]
            assert not hands.finish(left.after, Void()).last.result["players"][seat]["fled"]


def test_a_long_wait_does_not_prove_that_somebody_was_asked_in_secret(game_id):
    turns = [step.after.hand.turn for step in mixed_play(game_id, share=0.25) if step.after.hand]
    thinking = [turn.seconds * 1000 for turn in turns if any(each.secret for each in turn.prompts.values())]
    pauses = [turn.pause_ms for turn in turns if turn.on_clock and not turn.prompts]
    if thinking:
        assert 0.03 < sum(pause > 1300 for pause in pauses) / len(pauses) < 0.25
        assert max(pauses) > min(thinking) / 2


def test_an_unfinished_hand_always_has_a_deadline_and_a_legal_default(game_id, probe):
    for step in mixed_play(game_id, share=0.5):
        if hand := step.after.hand:
            assert next_due(step.after)
            assert hand.asked or hand.turn.pause_ms
            assert all(asked.prompt.default in probe.actions(asked.prompt) for asked in hand.asked.values())


@pytest.mark.parametrize(
    "choose",
    [
        lambda table, seat: Act(seat, table.hand.asked[seat].prompt.default),
        lambda table, seat: Expire(seat),
        bot_move,
    ],
    ids=["defaults", "expiries", "bots"],
)
def test_every_hand_ends(game_id, choose):
    for rng in map(random.Random, range(math.ceil(table_count(game_id) * 15 / 80))):
        *_, last = one_hand(new_table(game_id, rng), rng, choose)
        assert last.after.last.result


def test_autoplay_keeps_to_what_a_stand_in_may_do(game_id, probe):
    for step in mixed_play(game_id, share=0.05):
        table = step.after
        for seat, asked in table.hand.asked.items() if table.hand else ():
            choices = asked.prompt.stand_in or asked.prompt.choices
            action = GAMES[game_id].bot(table.game.view(table.hand.state, seat), seat, choices)
            assert not asked.prompt.stand_in or action in choices["actions"]
            assert machine.apply_all(table, [Act(seat, action)], 0)


def decisions(game_id, most):
    """A spread of the tables at which somebody is asked, each with that seat."""
    found = [
        (step.after, seat)
        for step in mixed_play(game_id, share=0.025)
        for seat in (step.after.hand.asked if step.after.hand else ())
    ]
    return random.Random(0).sample(found, min(most, len(found)))


def decision_at(table, seat):
    """As JSON, which is how it reaches a bot in another process."""
    given = [table.game.view(table.hand.state, seat), seat, table.hand.asked[seat].prompt.choices]
    return Decision(*json.loads(json.dumps(given)))


@pytest.mark.parametrize("level", BUILT_IN)
def test_a_bot_s_choice_is_legal_and_unchanged_when_what_it_cannot_see_changes(game_id, probe, level):
    rng, policy = random.Random(0), GAMES[game_id].bots.at(level)
    for table, seat in decisions(game_id, most=12):
        twin, _events = hands.take_step(table, Step(probe.twin(table.hand.state, seat, rng)), 0)
        action = policy(*decision_at(table, seat))
        assert policy(*decision_at(twin, seat)) == action
        assert machine.apply_all(table, [Act(seat, action)], 0)


def test_a_coach_has_words_for_any_legal_action(game_id, probe):
    rng, (listing, bots) = random.Random(0), GAMES[game_id]
    for table, seat in decisions(game_id, most=20) if bots.coach else ():
        decision = decision_at(table, seat)
        played, advised = rng.choice(probe.actions(table.hand.asked[seat].prompt)), bots.normal(*decision)
        assert 0 <= bots.coach.regret(decision, played, advised) <= 1
        assert bots.coach.regret(decision, advised, advised) == 0
        remarks = [bots.coach.name(decision, played), *bots.coach.facts(decision, played)]
        for remark in filter(None, [*remarks, bots.coach.lesson(decision)]):
            assert "%(" not in remark.text % remark.values
            terms = {term for value in remark.values.values() if isinstance(value, tuple) for term in value}
            assert terms <= set(listing.terms)


def test_a_viewer_cannot_tell_a_state_from_its_twin(game_id, probe):
    rng = random.Random(0)
    different = 0
    for step in mixed_play(game_id, share=0.15):
        table = step.after
        for viewer in viewers(table) if table.hand else ():
            other = probe.twin(table.hand.state, viewer, rng)
            different += other != table.hand.state
            twin, _events = hands.take_step(table, Step(other), 0)
            assert seen(twin, viewer) == seen(table, viewer)
            if viewer in table.hand.asked:
                move = Act(viewer, rng.choice(probe.actions(table.hand.asked[viewer].prompt)))
                [real], [fake] = (machine.apply_all(each, [move], 0) for each in (table, twin))
                if not real.ended:
                    assert seen(fake.after, viewer, fake.events) == seen(real.after, viewer, real.events)
    assert different > 50 if getattr(probe, "HIDES", True) else not different


def test_others_moves_tell_a_viewer_the_same_in_a_twin(game_id, probe):
    """Whatever the move itself shows is the same in both. Private parts of its events must stay out."""
    rng = random.Random(0)
    compared = 0
    for step in mixed_play(game_id, share=0.15):
        table, change = step.before, step.row.change
        if not table.hand or step.ended or not isinstance(change, Act):
            continue
        for viewer in set(viewers(table)) - {change.seat}:
            twin, _events = hands.take_step(table, Step(probe.twin(table.hand.state, viewer, rng)), 0)
            if change.seat in twin.hand.asked and change.action in probe.actions(
                twin.hand.asked[change.seat].prompt
            ):
                fake = machine.apply(twin, step.row)
                assert seen(fake.after, viewer, fake.events) == seen(step.after, viewer, step.events)
                compared += 1
    assert compared > 20


def test_events_name_only_pieces_that_the_viewer_can_see(game_id, probe):
    pieces = set(probe.all_pieces(GAMES[game_id].listing.game))

    def named(value):
        return pieces.intersection(json.dumps(value).split('"'))

    for step in mixed_play(game_id, share=0.075):
        for viewer in viewers(step.after):
            frame = seen(step.after, viewer, step.events)
            assert named(frame["events"]) <= named([seen(step.before, viewer)["view"], frame["view"]])


def test_seq_rises_exactly_when_a_viewer_has_something_new(game_id, probe):
    for step in mixed_play(game_id, share=0.15):
        for viewer in viewers(step.after):
            before, after = seen(step.before, viewer), seen(step.after, viewer, step.events)
            assert after.pop("seq") - before.pop("seq") == (after != before)


def test_the_seed_stays_secret_while_it_would_show_anything(game_id, probe):
    for step in mixed_play(game_id, share=0.05):
        table = step.after
        for viewer in viewers(table):
            text = json.dumps(seen(table, viewer, step.events))
            assert table.seed not in text
            assert not table.hand or table.hand.seed not in text
            assert not step.ended or (step.ended.seed in text) == table.game.reveals_seed


def test_stored_rows_and_snapshots_replay_to_the_same_table(game_id, probe):
    for step in mixed_play(game_id, share=0.05):
        untouched = deepcopy(step.before)
        stored = json.loads(json.dumps(changes.encode(step.row.change)))
        assert (
            machine.apply(step.before, step.row._replace(change=changes.decode(stored))).after == step.after
        )
        assert step.before == untouched
        if step.ended:
            assert from_snapshot(json.loads(json.dumps(to_snapshot(step.after)))) == step.after


def test_nonsense_is_refused_with_a_reason(game_id, probe):
    for step in mixed_play(game_id, share=0.025):
        for seat, asked in step.after.hand.asked.items() if step.after.hand else ():
            spoiled = [
                asked.prompt.default | {key: junk}
                for key in asked.prompt.default
                for junk in (None, [], {}, "?")
            ]
            for action in [{}, *spoiled]:
                with pytest.raises(Illegal):
                    machine.apply_all(step.after, [Act(seat, action)], 0)


@pytest.mark.parametrize("registered", list(GAMES))
def test_it_has_a_table_script_a_rules_page_and_rising_tiers(registered):
    listing = GAMES[registered].listing
    folder = Path(settings.STATICFILES_DIRS[0], "games", listing.folder)
    assert {"table.js", "table.css"} <= {path.name for path in folder.iterdir()}
    assert get_template(f"games/{listing.folder}/rules.html")
    entries = [tier.entry for tier in listing.tiers]
    assert entries == sorted(set(entries))
