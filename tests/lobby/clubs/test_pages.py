"""A club's pages under clumsy hands: old tabs, slips of the finger, and two organisers at once."""

from html import unescape

from django.test import Client

from lobby.clubs import members, results, services
from lobby.clubs.models import Correction, Membership, ResultLine
from tests.support.callers import browser_of
from tests.support.forms import OpenForm


def status(member):
    return Membership.objects.values_list("status", "note").get(pk=member.pk)


def test_a_code_is_taken_as_it_is_read_aloud_in_either_box_and_a_wrong_one_stays_in_its_field(rig):
    code = rig.club.code
    wide = " ".join(chr(ord(digit) + 0xFEE0) for digit in code)
    for box in ("/clubs/", "/join/"):
        assert Client().post(box, {"code": wide}).url == f"/c/{code}/"
    page = Client().post("/clubs/", {"code": "1234"}).text
    assert "eight digits" in page
    assert 'value="1234"' in page


def test_an_old_link_leads_to_the_box_for_a_code(rig):
    old = rig.club.code
    services.renew_code(me=rig.owner)
    reply = Client().get(f"/c/{old}/", follow=True)
    assert reply.redirect_chain == [("/clubs/", 302)]
    assert "No club has that code." in reply.text


def test_letting_all_in_takes_only_those_on_the_page_who_still_wait(rig):
    stays, withdraws = rig.applicant(), rig.applicant()
    form = {"player": [stays.user_id, withdraws.user_id], "note": ["老赵", "老钱"], "approve": "all"}
    members.leave(me=withdraws)
    late = rig.applicant()
    assert browser_of(rig.owner.user).post(f"/{rig.url}applicants/", form).url.endswith("/applicants/")
    assert [status(each) for each in (stays, withdraws, late)] == [
        ("member", "老赵"),
        ("gone", ""),
        ("waiting", ""),
    ]


def test_letting_one_in_keeps_the_names_typed_for_the_others(rig):
    first, second = rig.applicant(), rig.applicant(greeting="It is me")
    browser, url = browser_of(rig.owner.user), f"/{rig.url}applicants/"
    browser.post(
        url, {"player": [first.user_id, second.user_id], "note": ["老赵", "老钱"], "approve": first.user_id}
    )
    assert [status(each) for each in (first, second)] == [("member", "老赵"), ("waiting", "老钱")]
    assert 'value="老钱"' in browser.get(url).text


def test_an_old_tab_does_not_turn_down_somebody_who_has_been_approved(rig):
    applicant = rig.applicant()
    form = OpenForm(browser_of(rig.owner.user), f"/{rig.url}applicants/{applicant.user_id}/turn-down/")
    members.approve(me=rig.owner, player_id=applicant.user_id)
    assert "approved meanwhile" in form.send(follow=True).text
    assert status(applicant)[0] == "member"


def test_an_old_tab_of_the_settings_undoes_nothing(rig):
    form = OpenForm(browser_of(rig.owner.user), f"/{rig.url}settings/")
    services.change(me=rig.owner, open_cards=True)
    form.send(name="Thursday")
    rig.club.refresh_from_db()
    assert (rig.club.name, rig.club.open_cards, rig.club.approval) == ("Thursday", True, True)


def test_an_old_tab_of_a_preset_asks_before_it_replaces_newer_rules(rig):
    browser, url = browser_of(rig.owner.user), f"/{rig.url}presets/{rig.preset()}/"
    old, new = OpenForm(browser, url), OpenForm(browser, url)
    assert new.send(hands="8").status_code == 302
    old = OpenForm(browser, reply=old.send(hands="2"))
    assert "changed after you opened" in old.page.text
    assert rig.club.presets.get().settings["hands"] == 8
    old.send()
    assert rig.club.presets.get().settings["hands"] == 2


def test_a_correction_that_is_refused_keeps_what_was_typed(rig):
    first, second = rig.add(), rig.add()
    [card] = rig.record({first: 3, second: -3})
    form = OpenForm(browser_of(rig.owner.user), f"/{rig.url}score-cards/{card}/correct/")
    form = OpenForm(form.client, reply=form.send(reason="Misheard", **{"points-0": "-4"}))
    assert "must add up to 0" in form.page.text

    results.correct(
        me=rig.owner, card_id=card, version=0, reason="Mine", points={first.user_id: 5, second.user_id: -5}
    )
    form = OpenForm(form.client, reply=form.send(**{"points-1": "+4"}))
    assert "changed since you opened it" in form.page.text
    assert "+5" in form.page.text

    assert form.send().status_code == 302
    assert list(ResultLine.objects.order_by("user").values_list("points", "won")) == [(-4, False), (4, True)]
    assert list(Correction.objects.order_by("pk").values_list("reason", flat=True)) == ["Mine", "Misheard"]


def test_a_tap_on_a_table_that_has_gone_says_so_in_the_club(rig):
    member = rig.add()
    table = rig.seat(rig.preset(), rig.add())
    OpenForm(browser_of(rig.owner.user), f"/{rig.url}tables/{table.id}/dissolve/").send()
    reply = browser_of(member.user).post(f"/{rig.url}tables/{table.id}/seats/1/", follow=True)
    assert reply.redirect_chain == [(f"/{rig.url}", 302)]
    assert "That table has closed." in reply.text


def test_a_removed_members_open_hall_is_led_away_and_told_once(rig):
    browser = browser_of((member := rig.add()).user)
    members.remove(me=rig.owner, player_id=member.user_id)
    assert browser.get(f"/{rig.url}hall/").status_code == 302
    assert browser.get(f"/{rig.url}", follow=True).text.count("you are not in it") == 1


def test_a_member_is_shown_only_their_own_cards_unless_the_club_allows_more(rig):
    member, other = rig.add(), rig.add()
    own, foreign = rig.record({member: 1, other: -1}, {other: 2, rig.owner: -2})
    browser = browser_of(member.user)
    page = browser.get(f"/{rig.url}score-cards/?player={other.user_id}").text
    assert (str(own) in page, str(foreign) in page) == (True, False)
    assert browser.get(f"/{rig.url}score-cards/{foreign}/").url == f"/{rig.url}score-cards/"


def test_the_picture_of_the_standings_has_no_real_names(rig):
    member = rig.add(note="Wang Jianguo")
    rig.record({member: 1, rig.owner: -1})
    reply = browser_of(rig.owner.user).get(f"/{rig.url}standings/")
    assert "Wang Jianguo" in reply.text
    drawn = unescape(reply.context["drawn"])
    assert (member.user.nickname in drawn, "Wang Jianguo" in drawn) == (True, False)


def test_staff_find_a_club_by_its_code_and_rename_and_close_it(rig, admin):
    rig.add(note="Wang Jianguo")
    listed = "/admin/lobby/club/"
    assert f"{listed}{rig.club.pk}/change/" in admin.get(listed, {"q": rig.club.code}).text
    assert f"{listed}{rig.club.pk}/change/" not in admin.get(listed, {"q": "no such club"}).text
    page = (
        OpenForm(admin, f"{listed}{rig.club.pk}/rename/").send(name="Mild", reason="Rude", follow=True).text
    )
    assert ("Mild" in page, "Wang Jianguo" in page) == (True, False)
    OpenForm(admin, f"{listed}{rig.club.pk}/close/").send(reason="Gambling")
    assert browser_of(rig.owner.user).get(f"/{rig.url}").url == "/"
