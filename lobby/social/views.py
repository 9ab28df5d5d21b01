"""The pages about friends. They only show: their buttons call the API."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import access, conversations, friends
from accounts.models import DirectMessage
from accounts.sessions import signed_in
from bowang.core.errors import Refusal
from bowang.core.http import paging
from games.tables.models import SeatClaim
from games.tables.replays import history
from lobby.catalogue import services as catalogue
from lobby.social import contacts, invitations


@never_cache
@require_safe
@login_required
def friends_page(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    pending = friends.requests(user.pk).select_related("first", "second", "asker").order_by("-pk")
    received = invitations.standing(user.pk).filter(recipient=user).order_by("-pk")
    context: dict[str, object] = {
        "invitations": [invitations.describe(each) for each in received],
        # Answering the newest brings up the next.
        "asking": [each.asker for each in pending.exclude(asker=user)[: paging.SIZE]],
        "asked": [each.asked for each in pending.filter(asker=user)],
        "opponents": contacts.recent_opponents(user),
        "listings": catalogue.listings(),
        "query": (query := request.GET.get("q", "")),
        "longest_query": access.LONGEST_QUERY,
    }
    if query:
        try:
            context["found"] = friends.with_relations(user, access.search(user, query))
        except Refusal as refusal:
            context["problem"] = refusal.message
    return render(request, "friends/friends.html", context | _invitable(request))


@never_cache
@require_safe
@login_required
def invite_list(request: HttpRequest) -> HttpResponse:
    """The inside of a room's dialog."""
    return render(request, "invitations/list.html", _invitable(request))


@never_cache
@require_safe
@login_required
def conversation(request: HttpRequest, player: int) -> HttpResponse:
    """A friendship can end while this page is open and redrawing itself, so that is no error."""
    user = signed_in(request)
    try:
        friend = access.friend_for(user, player)
    except Refusal:
        return render(request, "friends/no_conversation.html")
    context = {
        "friend": contacts.as_friends(user, [friend])[0],
        "page": paging.page(request, conversations.between(user, friend)),
        "longest": DirectMessage.LONGEST,
    }
    return render(request, "friends/conversation.html", context)


@never_cache
@require_safe
@login_required
def blocked(request: HttpRequest) -> HttpResponse:
    page = paging.page(request, friends.blocks(signed_in(request)))
    return render(request, "friends/blocked.html", {"page": page})


def _invitable(request: HttpRequest) -> dict[str, object]:
    """Each friend, with the invitation that the viewer has sent them, if any."""
    user = signed_in(request)
    room = invitations.room_of(user)
    sent = dict(invitations.standing(user.pk).filter(sender=user).values_list("recipient", "pk"))
    here = SeatClaim.objects.filter(table=room.table_id).values_list("user", flat=True) if room else ()
    return {
        "own_room": room,
        "own_game": room and history.game_name(room.table.game),
        "in_room": set(here),
        "friends": [(each, sent.get(each.player.pk)) for each in contacts.friend_list(user)],
    }


urlpatterns = [
    path("friends/", friends_page, name="friends"),
    path("friends/blocked/", blocked, name="blocked_players"),
    path("friends/invite/", invite_list, name="invite_list"),
    path("friends/<int:player>/", conversation, name="conversation"),
]
