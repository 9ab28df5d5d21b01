import re

import pytest
from django.contrib import admin
from django.db import IntegrityError, transaction
from django.test import Client
from django.urls import NoReverseMatch, reverse

from accounts.models import User
from bowang.core import clock, journal
from bowang.core.models import JournalEntry, Policy
from bowang.office import attention, links
from games.tables.models import GameSetting
from wallet.models import Account, Adjustment, Entry, Order, Refund, Transfer

BOOKS = (Account, Adjustment, Entry, Transfer, Order, Refund, JournalEntry)
LOG = "/admin/core/journalentry/"


def url_of(model, page, *arguments):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{page}", args=arguments)


def every_url(patterns, prefix="/admin/"):
    for pattern in patterns:
        route = prefix + re.sub(r"<[^>]+>", "1", str(pattern.pattern))
        if hasattr(pattern, "url_patterns"):
            yield from every_url(pattern.url_patterns, route)
        elif "(" not in route:
            yield route


def test_a_player_gets_into_no_page(guest):
    player, stranger = Client(), Client()
    player.force_login(guest())
    urls = list(every_url(admin.site.get_urls()))
    assert LOG in urls
    for url in urls:
        assert (player.get(url).status_code, player.post(url).status_code) == (403, 403), url
        assert stranger.get(url).url.startswith("/account/sign-in/")


def test_no_page_edits_the_books(office):
    client = office()
    request = client.get("/admin/").wsgi_request
    journal.record(client.user, "edit", client.user)
    for model, page in admin.site._registry.items():
        editors = [page, *page.get_inline_instances(request)]
        for editor in [each for each in editors if issubclass(each.model, BOOKS)]:
            assert not editor.has_add_permission(request, *([] if editor is page else [None]))
            assert not editor.has_change_permission(request)
            assert not editor.has_delete_permission(request)
        if issubclass(model, BOOKS):
            assert "delete_selected" not in page.get_actions(request)
            assert client.post(url_of(model, "add")).status_code == 403
    entry = JournalEntry.objects.get()
    for page in ("change", "delete"):
        assert client.post(url_of(JournalEntry, page, entry.pk), {"post": "yes"}).status_code == 403
    for change in (lambda: JournalEntry.objects.update(at=clock.now()), entry.delete):
        with pytest.raises(IntegrityError), transaction.atomic():
            change()


@pytest.mark.parametrize("role", ["support", "finance", "admin"])
def test_the_sidebar_has_exactly_the_lists_that_a_role_may_open(office, role):
    client = office(role)
    opening = client.get("/admin/")
    shown = {url for _title, pages in opening.context["sidebar"] for _label, url in pages}
    for url in shown | {url_of(model, "changelist") for model in admin.site._registry}:
        assert client.get(url, follow=True).status_code == (200 if url in shown else 403), url
    assert (LOG in shown) == (role == "admin")
    assert "unsafe" not in opening["Content-Security-Policy"]


def test_a_link_to_no_page_fails_and_each_line_of_attention_opens_its_list(office):
    client = office()
    with pytest.raises(NoReverseMatch):
        links.url("wallet_nothing_changelist")
    for line in attention.LINES:
        assert client.get(links.url(line.page)).status_code == 200, line.page


def test_the_audit_log_is_searched_and_filtered(office, guest):
    client, player = office(), guest()
    journal.record(client.user, "player.ban", player, player=player.pk, reason="串通 <i>")
    journal.record(None, "staff.role", client.user, changes={"role": ["", "admin"]})
    for query in (
        {"q": f"＃{player.pk}"},
        {"q": "串通"},
        {"q": "banned"},
        {"q": client.user.username},
        {"action": "player.ban"},
    ):
        reply = client.get(LOG, query)
        assert [each.action for each in reply.context["cl"].result_list] == ["player.ban"]
    assert "Reason: 串通 &lt;i&gt;" in reply.text
    assert "Role: — → Admin" in client.get(LOG).text
    journal.record(
        client.user, "edit", Policy(), changes={"daily_cap": [500_00, 29_90], "maintenance": [False, True]}
    )
    assert "may pay in a day: 500.00 → 29.90 · Maintenance: No → Yes" in client.get(LOG).text
    tiers = [{}, {"novice": {"cap": 7000, "off": True}}]
    journal.record(
        client.user, "edit", GameSetting(game="xiangqi"), changes={"offered": [True, True], "tiers": tiers}
    )
    assert ">Tier: — → Novice Cap a hand 7,000 Switched off<" in client.get(LOG).text


def test_a_new_hall_shows_an_admin_the_first_steps_until_a_hand_is_dealt(office, drive):
    client = office()
    assert "First steps" in client.get("/admin/").text
    assert "Give players this address" in client.get("/admin/").text
    assert "works only on this computer" in client.get("/admin/", HTTP_HOST="127.0.0.1:8000").text
    assert "First steps" not in office("support").get("/admin/").text
    drive().deal()
    assert "First steps" not in client.get("/admin/").text


def test_an_empty_list_offers_to_reset_only_a_filter_that_is_set(office):
    client = office()
    assert "Nothing here yet." in client.get("/admin/wallet/order/").text
    assert "Reset filters" in client.get("/admin/wallet/order/?status__exact=paid").text


def test_a_list_keeps_its_search_from_page_to_page(office):
    client = office()
    User.objects.bulk_create(User(nickname=f"tea {number}") for number in range(31))
    assert 'href="?q=tea&amp;p=2"' in client.get("/admin/accounts/user/?q=tea").text
    assert len(client.get("/admin/accounts/user/?q=tea&p=2").context["cl"].result_list) == 1
