"""The parts of the butler's panel, which static/butler fetches. They are no public interface."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.core.validators import MaxLengthValidator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from accounts.sessions import visitor
from bowang.core.errors import Refusal
from bowang.core.http.addresses import client_address
from bowang.core.realtime import push
from lobby.butler import asking, offers, play_time, reminders, tickets
from lobby.butler.answers import Topic
from lobby.butler.scene import Scene
from lobby.butler.words import spelling, understanding
from wallet import grants

MOST_TICKETS = 20
MOST_SELECTED = 40

View = Callable[..., HttpResponse]


class PageForm(forms.Form):
    page = forms.CharField(max_length=200, required=False)


class QuestionForm(PageForm):
    text = forms.CharField(max_length=asking.LONGEST_QUESTION)
    topic = forms.TypedChoiceField(
        choices=[(each.value, each) for each in Topic], coerce=Topic, required=False, empty_value=None
    )
    hand = forms.UUIDField(required=False)
    selected = forms.CharField(max_length=4 * MOST_SELECTED, required=False)

    def clean_text(self) -> str:
        """Measured again as the butler will read it, since one character may become eighteen."""
        typed: str = self.cleaned_data["text"]
        MaxLengthValidator(asking.LONGEST_QUESTION)(plain := spelling.plain(typed))
        if not plain:
            raise forms.ValidationError("", code="required")
        return typed


class TimeLimitForm(forms.Form):
    minutes = forms.TypedChoiceField(
        choices=[(each, each) for each in play_time.LIMITS], coerce=int, required=False, empty_value=None
    )


def fragment(view: View) -> View:
    """A refusal is shown in the panel, so it must not redirect."""

    @wraps(view)
    @never_cache
    def refusing_in_place(request: HttpRequest, **arguments: int) -> HttpResponse:
        try:
            return view(request, **arguments)
        except Refusal as refusal:
            return JsonResponse(refusal.as_json(), status=refusal.status)

    return refusing_in_place


@require_safe
@fragment
def panel(request: HttpRequest) -> HttpResponse:
    scene = Scene(visitor(request), _valid(PageForm(request.GET))["page"])
    context = {"choices": offers.fitting(scene), "longest": asking.LONGEST_QUESTION}
    return render(request, "butler/panel.html", context)


@require_POST
@fragment
def ask(request: HttpRequest) -> HttpResponse:
    asked, user = _valid(QuestionForm(request.POST)), visitor(request)
    asking.QUESTIONS.spend(user.pk if user else client_address(request))
    scene = Scene(user, asked["page"], asked["hand"])
    question = understanding.understand(
        asked["text"], topic=asked["topic"], selected=asked["selected"].split()
    )
    answer = asking.answer(question, scene)
    context: dict[str, object] = {"answer": answer, "at_table": scene.is_table_page}
    if user:
        draft = offers.wording(Topic.MOVE) if answer.is_live else asked["text"]
        context |= {
            "sealed": tickets.seal(user, scene, answer),
            "draft": "" if asked["topic"] == Topic.STAFF else draft,
            "longest": tickets.LONGEST_MESSAGE,
        }
        if answer.shows_time_limit:
            context |= {"time_limits": play_time.LIMITS, "time_limit": play_time.limit_of(user.pk)}
    return render(request, "butler/answer.html", context)


@require_safe
@fragment
def desk(request: HttpRequest) -> HttpResponse:
    """Their reminders and tickets."""
    user = _player(request)
    context = {"reminders": reminders.standing(user.pk), "tickets": tickets.own(user)[:MOST_TICKETS]}
    return render(request, "butler/desk.html", context)


@require_POST
@fragment
def reminder(request: HttpRequest) -> HttpResponse:
    user = _player(request)
    if "dismiss" in request.POST:
        reminders.dismiss(user=user, key=request.POST["dismiss"])
        return HttpResponse()
    if not (cause := next((each for each in grants.CAUSES if each == request.POST.get("claim")), None)):
        raise _malformed()
    amount = grants.claim(user_id=user.pk, cause=cause, address=client_address(request))
    push.nudge(user.pk)
    return _note(request, _("You received %(beans)s beans.") % {"beans": f"{amount:,}"})


@require_POST
@fragment
def time_limit(request: HttpRequest) -> HttpResponse:
    user, minutes = _player(request), _valid(TimeLimitForm(request.POST))["minutes"]
    play_time.set_limit(user=user, minutes=minutes)
    if not minutes:
        return _note(request, _("You now have no limit on your play time."))
    return _note(
        request, _("I will remind you when you have played %(limit)s min in a day.") % {"limit": minutes}
    )


@require_POST
@fragment
def new_ticket(request: HttpRequest) -> HttpResponse:
    sent = request.POST
    opened = tickets.open_ticket(
        user=_player(request), words=sent.get("text", ""), context=sent.get("context", "")
    )
    return _thread(request, opened.pk)


@require_POST
@fragment
def ticket(request: HttpRequest, ticket_id: int) -> HttpResponse:
    """Opens it, which marks it as read, after adding the `text` if there is one."""
    if "text" in request.POST:
        tickets.follow_up(ticket=tickets.ticket_for(_player(request), ticket_id), words=request.POST["text"])
    return _thread(request, ticket_id)


def _thread(request: HttpRequest, ticket_id: int) -> HttpResponse:
    found = tickets.ticket_for(_player(request), ticket_id)
    tickets.mark_read(ticket=found)
    return render(request, "butler/ticket.html", {"ticket": found, "longest": tickets.LONGEST_MESSAGE})


def _note(request: HttpRequest, words: str) -> HttpResponse:
    return render(request, "butler/note.html", {"words": words})


def _player(request: HttpRequest) -> User:
    if not (user := visitor(request)):
        raise Refusal("not_authenticated", _("Sign in, and I can look that up in your records."), status=401)
    return user


def _valid(form: forms.Form) -> dict[str, Any]:
    if form.has_error("text", "max_length"):
        raise Refusal(
            "too_long", _("Please keep it within %(most)s characters.") % {"most": asking.LONGEST_QUESTION}
        )
    if form.has_error("text", "required"):
        raise Refusal("empty", _("Please write something first."))
    if not form.is_valid():
        raise _malformed()
    return form.cleaned_data


def _malformed() -> Refusal:
    return Refusal("invalid", _("That request was malformed or too large."))


urlpatterns = [
    path("butler/", panel, name="butler"),
    path("butler/ask/", ask, name="butler_ask"),
    path("butler/desk/", desk, name="butler_desk"),
    path("butler/reminders/", reminder, name="butler_reminder"),
    path("butler/time-limit/", time_limit, name="butler_time_limit"),
    path("butler/tickets/", new_ticket, name="butler_tickets"),
    path("butler/tickets/<int:ticket_id>/", ticket, name="butler_ticket"),
]
