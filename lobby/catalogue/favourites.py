"""The games that a player has starred."""

from accounts.models import User
from games.rules.listing import Listing
from lobby.catalogue.models import Favourite


def of(user: User) -> list[str]:
    return list(Favourite.objects.filter(user=user).order_by("pk").values_list("game", flat=True))


def mark(*, user: User, listed: Listing, on: bool) -> None:
    if on:
        Favourite.objects.get_or_create(user=user, game=listed.game.id)
    else:
        Favourite.objects.filter(user=user, game=listed.game.id).delete()


def erase(user: User) -> None:
    Favourite.objects.filter(user=user).delete()
