"""Every form of the back-office can be sent twice, and no page that was opened earlier undoes a change."""

from datetime import timedelta

import pytest
from django.contrib.admin import site
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import User
from bowang.core import clock as hall_clock
from bowang.core.models import JournalEntry, Policy
from bowang.office.base import EditableAdmin
from games.registry import GAMES
from games.tables import offering
from lobby.hall.models import Announcement
from lobby.moderation import sanctions
from tests.support import bills, office_pages
from tests.support.callers import browser_of
from tests.support.forms import OpenForm
from tests.support.hall_rules import at
from tests.support.recharge import new_pack, payer, set_policy
from tests.test_routes import contents, rolled_back

pytestmark = pytest.mark.usefixtures("clock", "broker")

SETTINGS = at("core_policy_change", 1)
TYPED = {"beans": "1", "count": "1", "price": "1", "zh_hans": "新年好", "hours": "1"}
WORDS = ("reason", "note", "resolution", "text", "words", "label", "name")


def filled(form):
    blank = {name: TYPED.get(name, "Some words") for name in (*TYPED, *WORDS) if form.fields.get(name) == ""}
    if "file" in form.fields:
        bill = bills.wechat(bills.Row("SHOP1", "91", 100)).encode()
        return {"channel": "wechat", "file": SimpleUploadedFile("bill.csv", bill)}
    return blank


def test_every_form_is_answered_with_a_redirect_and_harmless_to_send_twice(admin, drive):
    urls, table = office_pages.fill(), drive().deal()
    done = []
    for url in [*urls, at("tables_head_void", table.id)]:
        with rolled_back():
            if not (form := OpenForm(admin, url)).fields or "/export/" in url:
                continue
            before, first = contents(), form.send(**filled(form))
            after, second = contents(), form.send(**filled(form))
            assert contents() == after, url
        assert (second.status_code, second.get("Location")) == (first.status_code, first.get("Location")), url
        if first.status_code == 302:
            done.append(url)
        else:
            assert after == before, url
    for action in ("codebatch/issue", "adjust/", "reply/", "upload/", "void/", "pack/add", "refund/"):
        assert any(action in url for url in done), action
    assert sum(url.endswith("/approve/") for url in done) >= 4


def edited(name, value):
    """Another value that is likely to be valid, or None."""
    if isinstance(value, bool):
        return not value
    if name.endswith(("_0", "_1", "currency")):
        return None
    return str(int(float(value)) + 1) if value.replace(".", "").isdigit() else "Two\r\nlines"


def editors():
    """Every page that edits a row, with a row."""
    now = hall_clock.now()
    Announcement.objects.create(en="Hello", starts_at=now, ends_at=now + timedelta(days=1))
    set_policy(), new_pack()
    for model, page in site._registry.items():
        if isinstance(page, EditableAdmin):
            yield page.url("change", model.objects.get().pk)
    yield at("tables_gamesetting_change", "holdem")
    yield at("tables_gamesetting_change", "xiangqi")
    yield at("lobby_rewardsetting_changelist")


def test_no_page_that_was_opened_earlier_undoes_a_change_to_any_field(admin):
    for url in editors():
        old, changed = OpenForm(admin, url), 0
        for name, value in old.shown.items():
            if (wanted := edited(name, value)) is not None:
                changed += old.send(**{name: wanted}).status_code == 302
        newer = OpenForm(admin, url).shown
        assert sum(newer[name] != value for name, value in old.shown.items()) == changed > 2, url
        assert "have been kept" in old.send(follow=True).text, url
        assert OpenForm(admin, url).shown == newer, url


def test_an_old_settings_page_saves_its_own_change_and_leaves_maintenance_on(admin):
    old = OpenForm(admin, SETTINGS)
    OpenForm(admin, SETTINGS).send(maintenance=True)
    old.send(welcome_beans="5,000")
    assert (Policy.current().maintenance, Policy.current().welcome_beans) == (True, 5000)
    assert JournalEntry.objects.last().details["changes"] == {"welcome_beans": [10_000, 5000]}


def test_an_old_game_page_leaves_the_game_off(admin):
    url, tier = at("tables_gamesetting_change", "xiangqi"), GAMES["xiangqi"].listing.tiers[0]
    old = OpenForm(admin, url)
    OpenForm(admin, url).send(offered=False)
    old.send(**{f"{tier.id}_cap": tier.cap + 1})
    setting = offering.setting_of("xiangqi")
    assert (setting.offered, setting.tiers) == (False, {tier.id: {"cap": tier.cap + 1}})


def test_a_field_that_both_changed_is_asked_about_and_nothing_typed_is_lost(admin):
    old = OpenForm(admin, SETTINGS)
    OpenForm(admin, SETTINGS).send(daily_cap="300", maintenance=True)
    asked = OpenForm(admin, reply=old.send(daily_cap="400", welcome_beans="7"))
    assert "changed to “300.00”" in asked.page.text
    assert (Policy.current().daily_cap, Policy.current().welcome_beans) == (300_00, 10_000)
    asked.send()
    policy = Policy.current()
    assert (policy.daily_cap, policy.welcome_beans, policy.maintenance) == (400_00, 7, True)


def test_an_old_page_undoes_neither_a_role_nor_a_rename(admin, guest):
    player = payer(guest())
    url = at("accounts_user_act", player.pk, "role")
    old_role, old_profile = OpenForm(admin, url), OpenForm(browser_of(player), "/account/")
    sanctions.rename(staff=admin.user, player=player, nickname="好名字", reason="Rude")
    OpenForm(admin, url).send(role="support")
    old_role.send(), old_profile.send(avatar="pig" if player.avatar == "ox" else "ox")
    saved = User.objects.get(pk=player.pk)
    assert (saved.role, saved.nickname, saved.avatar != player.avatar) == ("support", "好名字", True)


def test_caps_that_contradict_each_other_or_a_pack_are_not_saved_in_silence(admin):
    new_pack(price=300_00, name="Big bag")
    assert "cannot be below" in OpenForm(admin, SETTINGS).send(monthly_cap="499").text
    assert "hides them: Big bag" in OpenForm(admin, SETTINGS).send(daily_cap="299", follow=True).text
    set_policy(monthly_cap=1)
    assert OpenForm(admin, SETTINGS).send(maintenance=True).status_code == 302
