"""The arena's players: a policy, an outside engine, or a program that speaks JSON Lines."""

import json

from games.arena.hands import Hand, Player
from games.bots.contract import Policy
from games.bots.outside.program import Fault, Launch, Program, quoted
from games.coaching.master import OutsideEngine
from games.rules.contract import Json, Payload, Prompt


class PolicyPlayer(Player):
    def __init__(self, policy: Policy) -> None:
        self._policy = policy

    def answer(self, hand: Hand, view: Payload, seat: int, prompt: Prompt) -> Json:
        return self._policy(hand.bots.view(view, hand.events, seat), seat, prompt.choices)


class EnginePlayer(PolicyPlayer):
    def __init__(self, engine: OutsideEngine) -> None:
        super().__init__(engine)
        self._engine = engine

    def close(self) -> None:
        self._engine.close()


class ProgramPlayer(Player):
    """Its lines are a part of the table socket's frames. See docs/reference/arena.md."""

    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self._program: Program | None = None
        self._hands = self._prompts = self._events_told = 0

    def answer(self, hand: Hand, view: Payload, seat: int, prompt: Prompt) -> Json:
        program = self._program = self._program or Program(self._launch)
        self._prompts += 1
        fields = {
            "id": self._prompts,
            "ms_left": round(1000 * self._launch.seconds),
            "default": prompt.default,
        }
        program.start_clock()
        program.write(self._state(hand, view, seat, {**prompt.choices, **fields}, None))
        while not (line := program.read()):
            pass
        try:
            frame = json.loads(line)
        except (ValueError, RecursionError):
            raise Fault("illegal", f"{quoted(line)} is not JSON") from None
        match frame:
            case {"type": "act", "prompt": self._prompts, "action": dict(action)}:
                return action
        raise Fault("illegal", f"{quoted(line)} is not an `act` frame for prompt {self._prompts}")

    def finish(self, hand: Hand, seat: int, result: Json) -> None:
        if self._program:
            self._program.write(self._state(hand, hand.view(seat), seat, None, result))
        self._hands, self._events_told = self._hands + 1, 0

    def close(self) -> None:
        if self._program:
            self._program.close()
        self._program = None

    def _state(self, hand: Hand, view: Payload, seat: int, prompt: Json | None, result: Json | None) -> str:
        news, self._events_told = hand.events[self._events_told :], len(hand.events)
        return json.dumps(
            {
                "type": "state",
                "game": hand.game.id,
                "hand": str(self._hands + 1),
                "seat": seat,
                "view": view,
                "events": [seen for event in news if (seen := event.seen_by(seat))],
                "prompt": prompt,
                "result": result,
            }
        )
