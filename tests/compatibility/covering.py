"""Whether today's JSON says all that a recording said. It may say more."""

from dataclasses import dataclass, field, replace


@dataclass
class Comparison:
    loose: frozenset = frozenset()
    """Keys that need only keep their type, such as wording."""
    growing: frozenset = frozenset()
    """Keys of lists that may gain items."""
    opaque: dict = field(default_factory=dict)
    """By dotted path, the kind of id found there. An id may change, but must do so everywhere."""
    ids: dict = field(default_factory=dict)
    """Today's id for each kind and recorded id that has been met."""

    def covers(self, recorded, today, path=()):
        """Learns ids only if it does."""
        trial = replace(self, ids=dict(self.ids))
        if next(trial.gaps(recorded, today, path), None):
            return False
        self.ids = trial.ids
        return True

    def gaps(self, recorded, today, path=()):
        where, key = ".".join(path), path[-1] if path else None
        if type(recorded) is not type(today):
            yield f"{where} was {recorded!r}, and is {today!r}"
        elif isinstance(recorded, dict):
            for name, part in recorded.items():
                if name not in today:
                    yield f"{'.'.join((*path, name))} is gone"
                elif name in self.loose and type(part) is type(today[name]):
                    continue
                elif not isinstance(part, list) or part != today[name]:
                    yield from self.gaps(part, today[name], (*path, name))
        elif isinstance(recorded, list) and key in self.growing:
            rest = iter(today)
            for item in recorded:
                if not any(self.covers(item, other, path) for other in rest):
                    yield f"{where} has lost {item!r}"
        elif isinstance(recorded, list) and len(recorded) == len(today):
            for item, other in zip(recorded, today, strict=True):
                yield from self.gaps(item, other, path)
        elif where in self.opaque and not isinstance(recorded, list):
            if self.ids.setdefault((self.opaque[where], recorded), today) != today:
                yield f"{where} names another {self.opaque[where]}"
        elif recorded != today:
            yield f"{where} was {recorded!r}, and is {today!r}"
