"""The back-office's forms for settings and games, as a browser would send them."""

from django.forms.models import model_to_dict
from django.urls import reverse

from bowang.core import money
from bowang.core.models import Policy
from games.registry import GAMES
from wallet.office.hall_settings import MONEY


def at(name, *args):
    return reverse(f"admin:{name}", args=args)


def _sent(fields):
    return {name: value for name, value in fields.items() if value is not False and value is not None}


def save_settings(client, **changes):
    shown = model_to_dict(Policy.current())
    shown |= {name: money.decimal(shown[name]) for name in MONEY}
    return client.post(at("core_policy_change", 1), _sent(shown | changes))


def save_game(client, game, **changes):
    on = {"offered": True} | {f"{tier.id}_on": True for tier in GAMES[game].listing.tiers}
    return client.post(at("tables_gamesetting_change", game), _sent(on | changes))
