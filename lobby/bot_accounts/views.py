"""The pages on which an owner makes bots, and issues and revokes their tokens."""

from functools import partial

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import bots, secret_views, unsaved
from accounts import services as accounts
from accounts.models import User
from accounts.sessions import signed_in
from bowang.core.errors import Refusal
from bowang.core.http.forms import carried_out, sent
from games.tables import access
from lobby.bot_accounts import services
from lobby.bot_accounts.forms import NameForm


@never_cache
def own_bots(request: HttpRequest) -> HttpResponse:
    """Anybody may read the hall's rules for programs here."""
    user = request.user if isinstance(request.user, User) else None
    form, made = NameForm(sent(request)), []
    if user and carried_out(form, lambda nickname: made.append(_with_a_token(user, nickname))):
        return redirect("new_bot_token", made[0].pk)
    context = {
        "form": form,
        "bots": list(bots.of(user)) if user else [],
        "may_own": user and bots.may_own(user),
        "most": bots.MOST_BOTS,
    }
    return render(request, "bot_accounts/list.html", context)


@never_cache
@login_required
def own_bot(request: HttpRequest, bot_id: int) -> HttpResponse:
    owner = signed_in(request)
    bot = bots.owned(owner, bot_id)
    form = NameForm(sent(request), initial={"nickname": bots.plain_name(bot)})
    if carried_out(form, partial(accounts.update_profile, user=bot, avatar=bot.avatar)):
        return redirect("bot", bot.pk)
    context = {
        "bot": bot,
        "form": form,
        "tokens": bots.tokens(bot),
        "has_unsaved_token": unsaved.read(owner, unsaved.Kind.BOT_TOKEN, bot.pk) is not None,
        "table": access.table_id_of(bot),
    }
    return render(request, "bot_accounts/bot.html", context)


@require_POST
@login_required
def issue_token(request: HttpRequest, bot_id: int) -> HttpResponse:
    owner = signed_in(request)
    bot = bots.owned(owner, bot_id)
    try:
        bots.issue_token(owner=owner, bot=bot, until_saved=True)
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return redirect("bot", bot.pk)
    return redirect("new_bot_token", bot.pk)


@never_cache
@login_required
def new_token(request: HttpRequest, bot_id: int) -> HttpResponse:
    bot = bots.owned(signed_in(request), bot_id)
    return secret_views.show_until_saved(
        request,
        unsaved.Kind.BOT_TOKEN,
        bot.pk,
        show=lambda secret: render(request, "bot_accounts/token.html", {"bot": bot, "secret": secret}),
        onward=reverse("bot", args=[bot.pk]),
    )


@require_POST
@login_required
def revoke_token(request: HttpRequest, bot_id: int, token_id: str) -> HttpResponse:
    owner = signed_in(request)
    bots.revoke_token(owner=owner, bot=bots.owned(owner, bot_id), token_id=token_id)
    messages.success(request, _("The token is revoked, and its connections are closed."))
    return redirect("bot", bot_id)


@never_cache
@login_required
def delete(request: HttpRequest, bot_id: int) -> HttpResponse:
    bot = bots.owned(signed_in(request), bot_id)
    if request.method != "POST":
        return render(request, "bot_accounts/delete.html", {"bot": bot})
    try:
        services.delete(bot=bot)
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return redirect("bot", bot.pk)
    return redirect("bots")


@transaction.atomic
def _with_a_token(owner: User, nickname: str) -> User:
    bot = bots.create(owner=owner, nickname=nickname)
    bots.issue_token(owner=owner, bot=bot, until_saved=True)
    return bot


urlpatterns = [
    path("bots/", own_bots, name="bots"),
    path("bots/<int:bot_id>/", own_bot, name="bot"),
    path("bots/<int:bot_id>/tokens/", issue_token, name="issue_bot_token"),
    path("bots/<int:bot_id>/new-token/", new_token, name="new_bot_token"),
    path("bots/<int:bot_id>/tokens/<slug:token_id>/revoke/", revoke_token, name="revoke_bot_token"),
    path("bots/<int:bot_id>/delete/", delete, name="delete_bot"),
]
