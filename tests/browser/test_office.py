import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from tests.support.hall import deal
from tests.support.office import enter_office


def test_support_bans_a_player_from_a_phone_and_their_socket_closes(phone, hall):
    cheat, other = hall.matched_pair()
    deal(cheat, other)
    number = cheat.api("GET", "me/")["id"]
    page = phone()
    enter_office(page, hall, "support")
    expect(page.get_by_role("img", name="Players")).to_be_visible()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Players").click()
    page.fill("#searchbar", f"＃{number}")
    page.press("#searchbar", "Enter")
    page.wait_for_url("**/?q=*")
    page.get_by_role("link", name=f"#{number} ").click()
    page.get_by_role("link", name="Ban", exact=True).click()
    page.get_by_label("Reason").fill("Collusion")
    page.get_by_role("button", name="Confirm").click()
    expect(page.get_by_text("Banned a player")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    with pytest.raises(ConnectionClosed) as closed:
        cheat.until(lambda state: False)
    assert closed.value.rcvd.code == 4401
    assert cheat.request("GET", "me/").status_code == 401
