"""Who may use each route of a player's own presets."""

from lobby.rooms import presets
from tests.support.routes.rules import OWNER, SIGNED_IN, Rule, shows, shows_the_owner

_DRAFT = {"name": "Long", "game": "niuniu", "hands": 8}


def _named(*names):
    return lambda v: [preset.name for preset in presets.of(v.me)] == list(names)


RULES = {
    "GET room-presets/": Rule(SIGNED_IN, shows_the_owner("{own_preset_name}")),
    "GET room-presets/<int:own_preset>/": Rule(OWNER, shows("{own_preset_name}")),
    "POST room-presets/<int:own_preset>/": Rule(OWNER, _named("Long"), {"name": "Long"}),
    "POST room-presets/<int:own_preset>/delete/": Rule(OWNER, _named()),
    "GET api/v1/room-presets/": Rule(SIGNED_IN, shows_the_owner("{own_preset_name}")),
    "POST api/v1/room-presets/": Rule(SIGNED_IN, lambda v: presets.of(v.me).last().name == "Long", _DRAFT),
    "PUT api/v1/room-presets/<int:own_preset>/": Rule(OWNER, _named("Long"), _DRAFT),
    "DELETE api/v1/room-presets/<int:own_preset>/": Rule(OWNER, _named()),
}
