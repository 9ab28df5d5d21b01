"""Links that people hand out, their previews, and the data of a picture to post."""

import html
import json
import re
from urllib.parse import quote

import pytest
from django.template import engines
from django.test import Client

from bowang.core.http import addresses
from bowang.core.http.pictures import Line, Picture, Section
from tests.support.routes.world import SECRETS, World
from tests.test_routes import RULES, Walker, address, rolled_back

FROM_WECHAT = {"from": "groupmessage", "isappinstalled": "0"}
_SHARED = re.compile(r'<div class="share-link".*?<p class="link">(.*?)</p>', re.DOTALL)
# The pages that are there to be handed out, or that hand out a link.
HANDING_OUT = {
    "",
    "games/<slug:game>/rules/",
    "hands/<uuid:key>/",
    "players/<int:player_id>/",
    "score-cards/<uuid:card_id>/",
    "shared/<slug:key>/",
    "tables/<uuid:table_id>/",
}


def preview_of(page):
    return {name: html.unescape(said) for name, said in re.findall(r'"og:(\w+)"[^>]* content="(.*?)"', page)}


def rendered(source, rf, host="testserver", **context):
    return engines["django"].from_string(source).render(context, rf.get("/", headers={"Host": host}))


@pytest.fixture
def world(guest, drive, settings):
    settings.BOWANG_PACE = 0
    return World(guest, drive)


def test_every_page_has_a_preview_and_every_link_that_it_shows_can_be_copied(world):
    walker, handing_out = Walker(world), set()
    for key, rule in RULES.items():
        method, _space, route = key.partition(" ")
        if method != "GET" or "owner" not in rule.who or route.startswith(("api/", "offline/")):
            continue
        with rolled_back():
            if rule.prepare:
                rule.prepare(world, world.owner)
            visit = walker.visit(route, "GET", rule.send | FROM_WECHAT, "owner")
        assert visit.reply.status_code < 400, route
        if "<html" in visit.text:
            assert re.fullmatch(r"http://testserver/\S+\.png", preview_of(visit.text)["image"]), route
            body = visit.text.partition("</head>")[2]
            assert "http://testserver" not in _SHARED.sub("", body), f"/{route} needs share_link"
            handing_out |= {route} if _SHARED.search(body) else set()
    assert handing_out >= HANDING_OUT


def test_a_private_page_previews_as_the_hall(world):
    words, hall = world.words("anonymous"), preview_of(Client().get("/").text)
    for key, rule in RULES.items():
        method, _space, route = key.partition(" ")
        if method == "GET" and "anonymous" not in rule.who and not route.startswith("api/"):
            page = Client().get(address(route, words), FROM_WECHAT, follow=True).text
            assert preview_of(page) in (hall, {}), route
    assert not [name for name in SECRETS if world.facts[name] in str(hall)]


def test_a_public_page_previews_as_itself(world):
    def title(path):
        return preview_of(Client().get(path.format(**world.facts), FROM_WECHAT).text)["title"]

    assert title("/games/niuniu/rules/") == "Niu Niu · Rules"
    assert title("/shared/{share}/replay/") == "Replay · Niu Niu"
    assert "The back room" in title("/r/{code}/")


def test_a_link_names_the_hall_by_the_address_that_a_phone_can_reach(rf, monkeypatch):
    monkeypatch.setattr(addresses, "_own_url", "http://192.168.1.8:8000")
    page = rendered(
        '{% share_link "/r/1/" name "" "斗地主" qr=True %}{% preview name %}', rf, "127.0.0.1", name='"<b>'
    )
    assert _SHARED.findall(page) == ["http://192.168.1.8:8000/r/1/"]
    assert addresses.qr_code("http://192.168.1.8:8000/r/1/") in html.unescape(page)
    assert 'data-title="&quot;&lt;b&gt; · 斗地主 · Bowang"' in page
    assert preview_of(page)["title"] == '"<b>'
    assert ("127.0.0.1" in page, "<b>" in page) == (False, False)


def test_share_inside_wechat_is_answered_once_and_only_at_the_links_own_address(client, database):
    client.cookies["sharing"] = quote("/account/ 周五 <夜场>")
    assert "Send to Chat" not in client.get("/").text
    assert "<title>周五 &lt;夜场&gt;</title>" in client.get("/account/").text
    assert client.get("/account/").status_code == 302


def test_a_long_table_is_cut_and_says_by_how_much(rf):
    lines = [Line(name=f"</button>{number}", avatar="ox", points=number) for number in range(40)]
    picture = Picture(title="春季赛", heading="排名", sections=[Section(lines=lines)] * 3)
    page = rendered("{% picture_button picture %}", rf, picture=picture)
    drawn = json.loads(html.unescape(re.search('data-picture="(.*?)"', page)[1]))
    assert [len(section["lines"]) for section in drawn["sections"]] == [40, 20]
    assert (drawn["words"]["more"], drawn["sections"][0]["lines"][0]["name"]) == ("and 60 more", "</button>0")


def test_a_link_that_only_this_computer_can_open_says_so(rf, monkeypatch):
    monkeypatch.setattr("bowang.core.http.addresses._own_url", "http://127.0.0.1:8000")
    assert "only on this computer" in rendered("{% share_link '/' %}", rf, "localhost:8000")
    monkeypatch.setattr("bowang.core.http.addresses._own_url", "http://192.168.1.5:8000")
    assert "only on this computer" not in rendered("{% share_link '/' %}", rf, "localhost:8000")
