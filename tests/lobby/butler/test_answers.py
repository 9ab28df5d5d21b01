import re
from math import prod

import pytest

from games.registry import GAMES
from games.rules.climbing.common.ranks import ranks_of
from lobby.butler.answers import Topic
from lobby.butler.manual.directions import DIRECTIONS
from tests.support.butler import Asker
from tests.support.recharge import paid_order, pending_order
from wallet import ledger
from wallet.ledger import MINT, Leg
from wallet.models import Cause, Order, Refund

pytestmark = pytest.mark.usefixtures("clock", "broker")


def leading(drive):
    """A Dou Dizhu table at its first lead, and the landlord's seat."""
    table = drive(3, game="doudizhu").deal()
    table.answer(table.until_prompt(), {"type": "call"})
    while "hints" not in table.frame(seat := table.until_prompt())["prompt"]:
        table.answer(seat)
    return table, seat


# In the other games, items are several players' payments, or are no sum at all.
ONE_SUM = ["mahjong2", "mahjong2-happy", "doudizhu", "doudizhu-wild", "niuniu", "niuniu-all", "holdem"]


@pytest.mark.parametrize("game", list(GAMES))
def test_a_hand_is_itemised_and_its_items_come_to_its_points(drive, game):
    listing = GAMES[game].listing
    kind = "match" if listing.tiers else "room"
    table = drive(max(listing.game.min_seats, min(3, listing.game.max_seats)), game=game, kind=kind).deal()
    result = table.play_out()
    for seat, user in enumerate(table.users):
        items = listing.itemiser(result | {"view": table.table.last.views[seat]}, seat)
        amounts = [item.amount.replace(",", "") for item in items if item.amount]
        if game in ONE_SUM and amounts and not amounts[-1].isdigit():
            terms = [int(each) for each in amounts if each[0] != "×"] or [1]
            assert abs(sum(terms)) * prod(int(each[1:]) for each in amounts if each[0] == "×") == abs(
                result["points"][seat]
            )
        ask = Asker(user)
        said = ask("how was my last hand scored", page=f"/tables/{table.id}/")
        if listing.game.staked_by_match:
            assert "Beans are settled once, when the match ends." in said
        elif listing.tiers:
            assert f"Change in beans {result['beans'][seat]:+,}".replace("-", "−").replace("+0", "0") in said
        assert f"/hands/{table.table.last.id}/replay/" in ask.links


def test_a_loss_is_found_by_its_amount_or_game_and_need_not_be_a_hand(drive, clock):
    table = drive(game="mahjong2-happy").deal()
    table.send(0, type="leave")
    table.tend()
    clock.advance(60)
    user = table.users[0]
    ask = Asker(user)

    def take(beans):
        ledger.post(
            key=f"taken {beans}", cause=Cause.ADJUSTMENT, legs=[Leg(user.pk, -beans), Leg(MINT, beans)]
        )

    take(1200)
    for typed in ("why did I lose beans", "为什么少了1,200豆", "怎么扣了1.2k"):
        assert "Adjusted by staff" in ask(typed)
    for typed in ("為什麼輸了３９０", "麻将为什么输了"):
        assert "You fled, and paid the forfeit 13 Your points −13 Base ×30 Change in beans −390" in ask(typed)
    assert "Welcome gift" in ask("why did I gain 10000 beans")
    for typed in ("为什么输了391豆", "斗地主为什么输了"):
        assert "no such change" in ask(typed)
    take(390)
    assert "More than one change" in ask("为什么少了390豆")
    assert "You fled" in ask(**ask.choices[0])


def test_a_cut_is_explained(drive):
    table = drive(game="mahjong2-happy", forfeit_percent=50).deal()
    table.send(0, type="leave")
    said = Asker(table.users[1])("why did I win so little")
    assert "Before the cut +390 Change in beans +195 This hall passes on 50 per cent" in said


def test_an_order_is_explained_in_each_state(guest, clock):
    user = guest()
    ask = Asker(user)
    assert "no orders" in ask("where is my recharge")
    first = pending_order(user)
    assert "Staff confirm an offline transfer" in ask("充值没到账")
    for status, then in [
        ("expired", "If you did"),
        ("cancelled", "If you did"),
        ("failed", "Staff rejected"),
    ]:
        Order.objects.update(status=status, note="No such transfer.")
        assert f"it brought no beans. No such transfer. {then}" in ask("充值没到账")
    paid = paid_order(user)
    assert "30,000 beans were added" in ask("充值没到账")
    assert first.number in ask(**ask.choices[0])
    assert first.number in ask("我的订单", page=f"/wallet/orders/{first.number}/")
    refund = Refund.objects.create(
        order=paid, amount=10_00, beans=10_000, status="proposed", created_at=paid.paid_at
    )
    assert "is under way" in ask("my refund")
    for status, is_chargeback, words in [
        ("done", False, "been refunded"),
        ("done", True, "reversed"),
        ("failed", True, "stand"),
    ]:
        Refund.objects.filter(pk=refund.pk).update(status=status, is_chargeback=is_chargeback)
        assert words in ask("my refund")


def test_a_visitor_is_told_the_rules_and_each_game_in_which_a_term_differs(database):
    ask = Asker()
    bombs = ask("什麼是炸彈")
    assert {"2", "4", "6"} <= set(re.findall(r"stake by (\d)", bombs))
    assert "Dou Dizhu, No-shuffle Dou Dizhu, Two-player Dou Dizhu" in bombs
    assert re.findall(r"stake by (\d)", ask("斗牛的炸弹")) == ["6"]
    assert re.findall(r"stake by (\d)", ask("炸弹", page="/games/doudizhu/rules/")) == ["2"]
    assert "Dou Dizhu" not in ask("同花和顺子谁大")
    assert "hold no 2" in ask("顺子可以带2吗")
    assert "With an open meld: 5 fan" in ask("清一色")
    assert "not in the game that you named" in ask("斗地主里葫芦是什么")
    assert "Which game?" in ask("麻将怎么玩")
    assert "fish the moon" in ask(**next(each for each in ask.choices if "Happy" in each["text"]))
    assert "/games/mahjong2-happy/rules/" in ask.links
    assert "Sign in" in ask("my balance")
    assert "I don't know" in ask("what is the weather")
    assert ask.refused("ask/", text="豆" * 201) == (400, "too_long")


def test_a_visitor_is_directed_around_the_hall(database):
    ask = Asker()
    assert "its code, link or QR code" in ask("怎么和朋友玩斗地主")
    assert ask.links == ["/games/doudizhu/room/"]
    ask("what is the weather")
    ask(**ask.choices[0])
    for choice, direction in zip(ask.choices, DIRECTIONS.values(), strict=True):
        assert direction.answer in ask(**choice)
        assert len(ask.links) == bool(direction.page)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("33344为什么不能出", "3 3 3 4 4 is a play: Trio with a pair."),
        ("三個3帶一對4能出嗎", "3 3 3 4 4 is a play: Trio with a pair."),
        ("why can't I play a 3", " 3 is a play: Solo."),
        ("why can't I play A 2 3 4 5", "3 4 5 A 2 is none of this game's plays."),
        ("can I play 10,j,q,k,a", "10 J Q K A is a play: Chain."),
        ("77为什么管不上88", "8 8 beats 7 7."),
        ("王炸出不了", "Small joker, Big joker is a play: Rocket."),
        ("33333能出吗", "deck does not hold"),
    ],
)
def test_typed_cards_are_read_away_from_a_table(database, typed, words):
    assert words in Asker()(typed, page="/games/doudizhu/rules/")


def test_the_rules_judge_a_selection_and_nothing_changes(drive):
    table, seat = leading(drive)
    before, page = table.table, f"/tables/{table.id}/"
    cards = table.frame(seat)["view"]["players"][seat]["cards"]
    ask = Asker(table.users[seat])
    question = "Why can't I play these cards?"
    assert "do not make a play" in ask(question, page=page, selected=f"{cards[0]} {cards[-1]}")
    assert "The rules allow that now." in ask(question, page=page, selected=cards[0])
    assert "Select your cards" in ask(question, page=page, selected="<b> 9z")
    assert "It is your lead" in ask("why can't I pass", page=page)
    assert "not waiting for a move" in Asker(table.users[seat - 1])("33344能出吗", page=page)
    assert "middle of a hand" in ask("我在哪桌")
    assert ask.links == [page]
    assert table.table == before


@pytest.mark.parametrize(
    ("game", "typed", "words"),
    [
        ("mahjong2", "为什么不能胡", "Your hand has not won."),
        ("mahjong2", "為什麼不能打五筒", "You cannot discard that tile now."),
        ("holdem", "why can't I check", "There is a bet"),
        ("holdem", "为什么不能加注到11", "You may raise to between 20 and"),
    ],
)
def test_other_games_give_their_own_refusals(drive, game, typed, words):
    table = drive(game=game).deal()
    assert words in Asker(table.users[table.until_prompt()])(typed)


def test_nothing_is_told_of_another_player_or_a_live_hand_whatever_the_page_claims(drive, guest):
    table = drive(game="niuniu").deal()
    table.play_out()
    ended, order = table.table.last.id, pending_order(table.users[0]).number
    live = table.deal().table.hand.id
    nowhere = "00000000-0000-0000-0000-000000000000"

    def everything(ask, table, hand, order):
        pages = (f"/tables/{table}/", f"/hands/{hand}/replay/", f"/wallet/orders/{order}/")
        topics = (Topic.BEANS, Topic.RECHARGE, Topic.TABLE, Topic.TERM, Topic.MOVE)
        said = [ask("?", topic=topic, page=page) for page in pages for topic in topics]
        said += [ask("?", topic=Topic.BEANS, hand=hand), ask(order, topic=Topic.RECHARGE)]
        return [each.replace(order, "") for each in said] + [ask.get("", page=page) for page in pages]

    stranger, player = Asker(guest()), Asker(table.users[1])
    assert everything(stranger, table.id, ended, order) == everything(
        stranger, nowhere, nowhere, "BW270115AB"
    )
    table.clock.advance(60)
    assert everything(player, table.id, live, order) == everything(player, table.id, nowhere, "BW270115AB")


def test_a_card_that_is_not_held_gets_one_answer_wherever_it_lies(drive):
    table, seat = leading(drive)
    ask, hands = Asker(table.users[seat]), table.table.hand.state.tricks.cards
    first, second = (hands[each] for each in range(3) if each != seat)
    pair = next((one, other) for one in first for other in second if ranks_of([one]) == ranks_of([other]))
    answers = {ask("why can't I play this", selected=card) for card in pair}
    assert len(answers) == 1
    assert "You do not hold those cards." in answers.pop()


@pytest.mark.parametrize("language", ["en", "zh-hans", "zh-hant"])
def test_no_answer_suggests_a_purchase_even_to_somebody_who_is_broke(guest, language):
    user = guest()
    pending_order(user)
    ledger.post(key="broke", cause=Cause.ADJUSTMENT, legs=[Leg(user.pk, -10_000), Leg(MINT, 10_000)])
    ask = Asker(user, language)
    selling = re.compile(
        r"\b(buy|purchase|shop|pack|top.?up|recharge now|pay now)\b|购买|購買|买|買|商店|去充|充值包|去支付",
        re.I,
    )
    questions = [{"text": "?", "topic": topic} for topic in Topic]
    questions += [{"text": typed} for typed in ("豆子不够了怎么办", "how do I get more beans", "怎么充值")]
    for question in questions:
        assert not selling.search(ask(**question)), question
        assert not [link for link in ask.links if "shop" in link]
    for part in ("", "desk/"):
        assert not selling.search(ask.get(part))
        assert ask.links == []
