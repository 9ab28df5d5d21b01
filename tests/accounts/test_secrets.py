"""Each kind of code stays readable until its owner says that it is saved, and no longer."""

import pytest
from django.test import Client

from accounts import first_admin, services, staffing
from accounts.models import UnsavedSecret, User
from lobby.privacy import services as privacy
from tests.support.callers import Caller, browser_of
from tests.support.forms import OpenForm
from tests.support.office import PASSWORD, app_code
from tests.test_routes import contents

pytestmark = pytest.mark.usefixtures("database")

LIN = {"username": "lin", "password": PASSWORD}
STEP = "/account/second-factor/"


def browser():
    return Client(enforce_csrf_checks=True)


def lin():
    return services.sign_up(address="127.0.0.1", **LIN)


def registering(office):
    return OpenForm(browser(), "/account/register/"), LIN


def becoming_the_admin(office):
    return OpenForm(browser(), f"/account/first-admin/{first_admin.issue_token()}/"), LIN


def recovering(office):
    return OpenForm(browser(), "/account/recover/"), LIN | {"code": services.new_recovery_code(user=lin())}


def replacing(office):
    return OpenForm(browser_of(lin()), "/account/recovery-code/"), {"current": PASSWORD}


def enrolling(office):
    form = OpenForm(browser_of(User.objects.create_superuser(**LIN)), STEP)
    return form, {"code": app_code(form.page.context["secret"]), "current": PASSWORD}


def helping_a_player(office):
    return OpenForm(office("support"), f"/admin/accounts/user/{lin().pk}/do/recovery-code/"), {
        "reason": "Rang"
    }


def issuing(office):
    batch = {"label": "Spring", "beans": 100, "count": 3}
    return OpenForm(office("finance"), "/admin/wallet/codebatch/issue/"), batch


WAYS = [registering, becoming_the_admin, recovering, replacing, enrolling, helping_a_player, issuing]


def is_shown(codes, page):
    return all(code in page.text.replace(" ", "") for code in codes)


@pytest.mark.parametrize("way", WAYS)
def test_codes_outlast_a_second_click_a_reload_and_a_change_of_language_until_they_are_saved(way, office):
    form, typed = way(office)
    client, url = form.client, form.send(**typed).url
    assert form.send(**typed).url == url
    page = OpenForm(client, url)
    codes = page.page.context["secret"].codes
    assert "no-store" in page.page["Cache-Control"]
    switch = {"language": "zh-hans", "next": url, "csrfmiddlewaretoken": page.fields["csrfmiddlewaretoken"]}
    assert is_shown(codes, client.get(url))
    assert is_shown(codes, client.post("/language/", switch, follow=True))
    assert not any(code in str(contents()) + client.cookies.output() for code in codes)
    assert not is_shown(codes, office().get(url, follow=True))

    assert [page.send().status_code for _click in range(2)] == [302, 302]
    assert not UnsavedSecret.objects.exists()
    assert not is_shown(codes, client.get(url, follow=True))


@pytest.mark.parametrize("way", [registering, enrolling, helping_a_player, issuing])
def test_whoever_wanders_off_is_led_back_to_their_codes(way, office):
    form, typed = way(office)
    path = form.send(**typed).url.partition("?")[0]
    assert path in form.client.get("/account/" if way is registering else "/admin/").text


def test_an_old_tab_cannot_wipe_a_newer_code(office):
    form, typed = replacing(office)
    old = OpenForm(form.client, form.send(**typed).url)
    new = OpenForm(form.client, "/account/recovery-code/").send(follow=True, **typed).context["secret"]
    reply = old.send(follow=True)
    assert "out of date" in reply.text
    assert is_shown(new.codes, reply)


def test_the_password_alone_does_not_show_backup_codes(office):
    form, typed = enrolling(office)
    url = form.send(**typed).url
    assert browser_of(User.objects.get()).get(url).url == STEP


@pytest.mark.parametrize(
    "end",
    [
        lambda user, code, admin: Caller()("post", "recovery/", code=code, **LIN),
        lambda user, code, admin: privacy.delete(user=user),
        lambda user, code, admin: staffing.appoint(staff=admin, player=user, role="finance"),
    ],
    ids=["used", "deleted", "withdrawn"],
)
def test_a_code_that_has_stopped_working_is_not_kept(end, office, staff):
    form, typed = helping_a_player(office)
    [code] = form.send(follow=True, **typed).context["secret"].codes
    end(User.objects.get(username="lin"), code, staff())
    assert not UnsavedSecret.objects.exists()
