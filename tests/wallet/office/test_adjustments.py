import uuid
from functools import partial

import pytest

from bowang.core.errors import Refusal
from lobby.privacy import services as privacy
from tests.support.races import at_once
from wallet import adjustments, debts, ledger
from wallet.ledger import MINT, Leg
from wallet.models import Adjustment, Cause

pytestmark = pytest.mark.usefixtures("sound_ledger")


def ask(staff, player, beans, **more):
    return adjustments.ask(staff=staff, player=player, key=uuid.uuid4(), beans=beans, reason="why", **more)


def post(client, player, name, **fields):
    return client.post(
        f"/admin/accounts/user/{player.pk}/do/{name}/", {"key": uuid.uuid4(), "reason": "why"} | fields
    )


def free(player):
    return ledger.balance(player.pk).free


def test_a_form_sent_twice_adjusts_once(office, guest):
    client, player, key = office("finance"), guest(), uuid.uuid4()
    assert [post(client, player, "adjust", beans="＋１，０００", key=key).status_code for _ in range(2)] == [
        302,
        302,
    ]
    assert "sent before" in post(client, player, "adjust", beans="5", key=key).text
    assert free(player) == 11_000


def test_what_cannot_be_adjusted(office, guest):
    client, player = office(), guest()
    for beans in ("0", "-10001", "1.5", "9" * 30, ""):
        assert post(client, player, "adjust", beans=beans).context["form"].errors
    assert "your own account" in post(client, client.user, "adjust", beans=1).text
    assert not Adjustment.objects.exists()


def test_splitting_does_not_avoid_the_second_person(staff, guest, clock):
    first, second, player = staff("finance"), staff("finance"), guest()
    assert [ask(first, player, beans).status for beans in (30_000, -20_000, 1)] == [
        "done",
        "done",
        "proposed",
    ]
    assert ask(second, player, 1).status == ask(first, guest(), 1).status == "proposed"
    clock.advance(86400)
    assert ask(first, player, 50_000).status == "done"


def test_two_at_once_cannot_both_slip_under_the_threshold(staff, guest):
    clerk = staff("finance")
    made = at_once(*[partial(ask, clerk, guest(), 30_000) for _ in range(2)])
    assert sorted(each.status for each in made) == ["done", "proposed"]


def test_only_a_third_party_in_finance_approves_and_only_once(office):
    asker, gainer, support, other = office("finance"), office("finance"), office("support"), office("finance")
    row = f"/admin/wallet/adjustment/{ask(asker.user, gainer.user, 60_000).pk}"
    assert f"{row}/approve/" in other.get(f"{row}/change/").text
    assert "Another member of staff" in asker.post(f"{row}/approve/").text
    assert "your own account" in gainer.post(f"{row}/approve/").text
    assert support.post(f"{row}/approve/").status_code == 403
    assert other.get(f"{row}/approve/").status_code == 200
    assert free(gainer.user) == 10_000
    assert [other.post(f"{row}/approve/").status_code for _click in range(2)] == [302, 302]
    assert "decided already" in other.post(f"{row}/decline/").text
    assert free(gainer.user) == 70_000


def test_approval_looks_at_the_account_again(staff, guest):
    first, second, player = staff("finance"), staff("finance"), guest()
    ask(first, player, 50_000)
    taking, giving = ask(first, player, -60_000), ask(first, player, 60_000)
    adjustments.review(staff=second, adjustment=ask(first, player, -1), approve=True)
    with pytest.raises(Refusal, match="only 59,999"):
        adjustments.review(staff=second, adjustment=taking, approve=True)
    privacy.delete(user=player)
    with pytest.raises(Refusal, match="decided already"):
        adjustments.review(staff=second, adjustment=giving, approve=True)


def test_a_debt_is_collected_as_far_as_it_can_be_and_then_written_off(office, guest):
    client, player = office("finance"), guest()
    legs = [Leg(ledger.debt_account(player.pk), -12_000), Leg(MINT, 12_000)]
    ledger.post(key="taken back", cause=Cause.CHARGEBACK, legs=legs)
    [waiting] = client.get("/admin/").context["waiting"]
    assert list(client.get(waiting.url).context["cl"].result_list) == [player]
    post(client, player, "collect")
    assert (free(player), debts.of(player.pk)) == (0, 2_000)
    assert "nothing to collect" in post(client, player, "collect").text
    assert "The debt is 2,000" in post(client, player, "write-off", beans=2_001).text
    post(client, player, "write-off", beans=2_000)
    assert (free(player), debts.of(player.pk), list(debts.debtors())) == (0, 0, [])
