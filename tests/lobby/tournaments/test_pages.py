"""A tournament's pages under clumsy hands: old tabs, slips of the finger, and every system."""

from datetime import timedelta
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from games.rules.mahjong.mahjong_custom.listing import EDITOR
from lobby.clubs.models import Membership
from lobby.tournaments import access, entries, overview
from lobby.tournaments.models import Tournament
from tests.support.callers import browser_of

PAIRS = [("张伟", "王芳"), ("李娜", "刘洋"), ("陈静", "杨勇"), ("赵敏", "周杰")]


@pytest.fixture
def evening(hold):
    """Four pairs with real cards, paired for the first of two rounds."""
    rig = hold("guandan", in_person=True, rounds=2)
    rig.do(entries.add, groups=PAIRS)
    return rig.start()


def said(reply):
    assert reply.status_code == 200
    return unescape(reply.text)


def levels(first, second, version=0, **more):
    return {"figure-0-0": first, "figure-1-0": second, "version": version, **more}


def test_a_list_is_shown_before_it_is_entered_and_a_real_name_means_that_member(hold):
    rig = hold("guandan", in_person=True)
    member, page, url = rig.member(), browser_of(rig.organiser), f"/{rig.url}names/"
    Membership.objects.filter(user=member).update(note="李娜")
    file = SimpleUploadedFile("list.txt", "比赛名单\n1.张伟 王芳\n2.李娜 刘洋".encode("gbk"))
    shown = page.post(url, {"file": file})
    assert "比赛名单" in said(shown)
    assert not rig.event.entries.exists()
    for _twice in range(2):
        page.post(url, {"checked": shown.context["checked"]})
    assert list(rig.event.competitors.values_list("user", "name")) == [
        *((None, "张伟"), (None, "王芳"), (member.pk, ""), (None, "刘洋"))
    ]
    refused = said(page.post(url, {"text": "孙立 钱进\n吴用"}))
    assert "Row 2: “吴用” is one name" in refused
    assert "孙立 钱进\n吴用</textarea>" in refused


def test_online_a_name_that_fits_no_member_is_named(hold):
    rig = hold()
    reply = browser_of(rig.organiser).post(f"/{rig.url}names/", {"text": f"{rig.member().nickname}\n老赵"})
    assert "fit no member, or several: 老赵" in said(reply)


def test_an_old_tab_neither_replaces_a_result_nor_begins_the_next_round(evening):
    page, (first, second) = browser_of(evening.organiser), evening.pairings()
    url = f"/{evening.url}tables/{first.pk}/"
    assert "result of every side" in said(page.post(url, {"figure-0-0": "J", "version": 0}))
    page.post(url, levels("J", "8"))
    assert "has just changed" in said(page.post(url, levels("3", "8", reason="x"), follow=True))
    assert evening.pairings()[0].result["risen"] == [9, 6]
    last = page.post(f"/{evening.url}tables/{second.pk}/", {"absent-1": "on", "version": 0}, follow=True)
    assert "The next round is paired" in said(last)
    assert "That round is over" in said(page.post(f"/{evening.url}desk/begin/", {"round": 1}))
    assert evening.event.round_began_at is None


def test_nobody_confirms_figures_that_they_have_not_seen_or_enters_another_tables(evening):
    first, second = evening.pairings()
    one, other = (f"/tournaments/pass/{access.entry(evening.event, each).key}/" for each in first.entries)
    Client().post(f"{one}tables/{first.pk}/", levels("J", "8"))
    Client().post(f"{one}tables/{first.pk}/", levels("K", "8"))
    stale = Client().post(f"{other}tables/{first.pk}/", {"confirm": 1}, follow=True)
    assert "has just changed" in said(stale)
    assert "You cannot enter" in said(
        Client().post(f"{one}tables/{second.pk}/", levels("2", "3"), follow=True)
    )
    assert [each.result for each in evening.pairings()] == [None, None]


def test_each_deed_at_the_desk_is_done_and_told_in_the_log(evening):
    page, (first, second) = browser_of(evening.organiser), evening.pairings()
    deeds = {
        "pair-again": {},
        "swap": {"one": first.entries[0], "other": second.entries[0]},
        "begin": {},
        "extend": {"minutes": 10},
        "pause": {"reason": "<b>午饭"},
        "resume": {},
        "cancel": {"understood": "on"},
    }
    for deed, fields in deeds.items():
        assert page.get(f"/{evening.url}desk/{deed}/").status_code == 200
        assert page.post(f"/{evening.url}desk/{deed}/", {"round": 1, **fields}).status_code == 302, deed
    assert evening.actions()[2:] == [
        "pair_again",
        "pair_again",
        "begin_round",
        "extend",
        "pause",
        "resume",
        "cancel",
    ]
    log = page.get(f"/{evening.url}?tab=about").text
    assert all(each in log for each in ("&lt;b&gt;午饭", "10 min", " ↔ "))


def test_the_desk_corrects_the_name_and_time(hold):
    rig = hold()
    page, url = browser_of(rig.organiser), f"/{rig.url}desk/amend/"
    typed = f"{rig.event.created_at + timedelta(days=2):%Y-%m-%d}T19:30"
    assert url in page.get(f"/{rig.url}desk/").text
    assert page.post(url, {"name": "周五夜赛", "starts_at": typed}).status_code == 302
    assert all(f'value="{each}"' in page.get(url).text for each in ("周五夜赛", typed))


def test_an_open_page_is_told_only_of_a_change(evening):
    page = browser_of(evening.organiser)
    stamp = page.get(f"/{evening.url}").context["board"].stamp
    assert page.get(f"/{evening.url}", {"since": stamp}).status_code == 204
    page.post(f"/{evening.url}desk/pause/")
    assert "Paused" in said(page.get(f"/{evening.url}", {"since": stamp, "round": "x", "page": "-1"}))


def test_a_partner_is_invited_and_accepts(hold):
    rig = hold("guandan")
    asker, asked = rig.member(), rig.member()
    browser_of(asker).post(f"/{rig.url}partner/", {"partner_id": asked.pk})
    page = browser_of(asked)
    assert "Be my partner?" in said(page.get("/"))
    assert "asks you to be partners" in said(page.get(f"/{rig.url}"))
    page.post(f"/{rig.url}enter/", {"partner": asker.pk})
    assert rig.entry(asker) == rig.entry(asked)


@pytest.mark.parametrize(
    ("game", "system", "players", "line"),
    [
        ("gomoku", "round_robin", 3, "Round 1 of 3"),
        ("gomoku", "knockout", 3, "of 3"),
        ("gomoku", "arena", 2, "data-ms-left"),
        ("doudizhu", "league", 4, "Round 1 of"),
        ("doudizhu", "elimination", 4, "Score 10,000 · Base 500"),
        ("doudizhu", "duplicate", 6, "Round 1 of 3"),
        ("holdem", "freezeout", 3, "Big blind 20, then 30"),
    ],
)
def test_every_system_is_created_by_its_form_and_drawn(club, hold, game, system, players, line):
    page, url = browser_of(club.owner.user), f"/clubs/{club.club.pk}/tournaments/new/{game}/"
    usual = {field.name: field.value() or "" for field in page.get(url).context["form"]}
    assert page.post(url, usual | {"name": "Cup", "system": system}).status_code == 302
    rig = hold(event=Tournament.objects.get(), players=players).start()
    rig.play_until(lambda event: rig.tables())
    seated = next(user for user in rig.users if rig.table_of(user))
    own = browser_of(seated)
    assert "Go to your table" in said(own.get(f"/{rig.url}"))
    assert own.get(f"/{rig.url}?onward").url == f"/tables/{rig.table_of(seated).id}/"
    assert f"/{rig.url}brief/" in said(own.get(f"/tables/{rig.table_of(seated).id}/"))
    for part in ("?tab=standings", "screen/", "standings.csv"):
        assert seated.nickname in said(page.get(f"/{rig.url}{part}"))
    assert "Started" in said(page.get(f"/{rig.url}?tab=about"))
    assert line in said(own.get(f"/{rig.url}brief/"))


def test_house_rules_that_are_not_sent_follow_the_chosen_start_and_those_sent_are_kept(club):
    page, url = browser_of(club.owner.user), f"/clubs/{club.club.pk}/tournaments/new/mahjong-custom/"
    form = page.get(url).context["form"]
    first, start = EDITOR.completed({}), next(each for each in EDITOR.starts if each != EDITOR.start.default)
    usual = {field.name: field.value() or "" for field in form if field.name not in first}
    assert page.post(url, usual | {"name": "Cup", EDITOR.start.id: start}).status_code == 302
    assert Tournament.objects.get().settings["options"] == EDITOR.completed({EDITOR.start.id: start})

    # Every rule is changed back to what the page first showed.
    changed_back = first | {EDITOR.start.id: start}
    refused = page.post(url, usual | changed_back | {"name": ""})
    assert f'name="{EDITOR.start.id}" value="{start}" checked' in refused.text
    assert page.post(url, usual | changed_back | {"name": "Plate"}).status_code == 302
    assert Tournament.objects.latest("pk").settings["options"] == changed_back


def test_a_trophy_names_a_clubs_event_only_to_the_club(hold, guest):
    rig = hold(players=2, rounds=1, in_person=True).start()
    [pairing] = rig.pairings()
    browser_of(rig.organiser).post(f"/{rig.url}tables/{pairing.pk}/", {"outcome": "second", "version": 0})
    [[loser], [winner]] = ([user for user in rig.users if user.pk in side] for side in pairing.sides)
    assert overview.trophies(loser, loser) == []
    inside, outside = (said(browser_of(user).get(f"/players/{winner.pk}/")) for user in (loser, guest()))
    assert ("Champion" in inside, "周三夜赛" in inside) == (True, True)
    assert ("Champion" in outside, "周三夜赛" in outside) == (True, False)
