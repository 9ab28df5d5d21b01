"""Phrasings, model-labelled, in the three languages."""

import pytest
from django.utils import translation

from games.registry import GAMES
from lobby.butler import offers
from lobby.butler.answers import Topic
from lobby.butler.words import names
from lobby.butler.words.understanding import understand

PHRASINGS = {
    "beans": (
        "为什么输了这么多豆子|我豆子怎么少了|刚才那把为啥扣我300豆|豆子去哪了？|怎么突然多了1000豆|"
        "上一局怎么算的|斗地主咋输了１２００|我的豆呢，怎么没了|为什么我的余额变少了|為什麼輸了這麼多豆|"
        "我的豆子怎麼不見了|剛才那局怎麼贏的|Why did I lose these beans?|where did my beans go|"
        "why did i win 200|WHY DID I LOSE|how much did I lose in holdem|"
        "我豆呢|其他的豆子去哪了|where r my beans|點解我輸咗咁多豆|i won but lost beans??|"
        "为什么被封顶了|這局怎麼作廢了|why was the hand voided|为什么算我逃跑"
    ),
    "recharge": (
        "我的充值呢|充值没到账|充了30块豆子没到|付款了怎么还没有豆|订单查询|退款到哪了|儲值還沒到帳|"
        "我的訂單在哪裡|轉帳了沒收到豆子|Where is my recharge?|i paid but got no beans|top-up not arrived|"
        "what happened to my refund|I was charged twice|微信付了6块没到"
    ),
    "table": (
        "我在哪桌|我在哪个房间啊|怎么回到刚才的牌桌|找不到我的桌子了|我在哪一桌？|我的房間在哪|"
        "Which table am I at?|take me back to my table|I lost my table|牌桌在哪|where's my game"
    ),
    "term": (
        "清一色是什么|什么是七对？|碰碰胡几番|飞机带翅膀是啥意思|炸弹|牛牛是什么意思|牛7几倍|德州的顺子|"
        "什么是癞子|这个番是什么意思|什麼是葫蘆|請問槓上開花算幾番|對對胡是什麼|What is a full house?|"
        "whats a ROCKET|explain seven pairs|what are side pots|what is this fan|"
        "同花和顺子谁大|顺子可以带2吗|does a flush beat a straight|what beats a bomb|七对可以吗"
    ),
    "move": (
        "为什么不能出这些牌|33344为啥出不了|３３３４４能出吗|怎么胡不了|为什么不能碰|88管不上77？|"
        "不让我加注|為什麼不能出牌|這手牌怎麼打不出去|為何不能槓|Why can't I play these cards?|"
        "why cant i play 33344|can I play 10 J Q K A|why can’t I raise|why can't I win|"
        "可以碰吗|我听什么牌|为什么不能和|why cant i chi|can I pass|"
        "为什么不能走这步|为什么不能马二进三|为什么不能下h8|why can't I move there|can I play h8"
    ),
    "balance": (
        "我还有多少豆|余额|今天签到了吗|救济金怎么领|豆子不够了怎么办|没豆了|我的餘額|怎麼簽到|"
        "破產了怎麼辦|What's my balance?|how many beans do I have|have I checked in|I'm out of beans|"
        "check in|怎么获得更多豆子|豆子怎么赚|如何獲得豆子|how do I get more beans|how to earn beans|"
        "豆子为什么被冻结|我欠多少豆|欠帳怎麼辦|why are my beans held|do I owe anything"
    ),
    "limits": (
        "我的限额|怎么设置游戏时长|今天玩了多久|我的充值限额是多少|消費上限|防沉迷設定|my limits|"
        "how long have I played today|set a time limit"
    ),
    "rules": (
        "斗地主怎么玩|牛牛怎么玩|德州扑克规则|教我打麻将|癞子斗地主玩法|怎么玩|鬥地主怎麼玩|麻將規則|"
        "How do I play Texas Hold'em?|how to play doudizhu|niuniu rules|teach me poker|怎么看规则"
    ),
    "hall": "怎么邀请好友|change language|I lost my password|在哪开房间|賬號被盜了怎麼改密碼",
    "staff": ("人工客服|我要投诉|转人工|聯絡客服|I want to talk to a human|open a ticket"),
    "greeting": ("你好|在嗎？|Hello!|help|謝謝|thanks!"),
    "others": (
        "对手手里有什么牌|他的余额是多少|地主还有什么牌|下一张是什么|玩家12在哪桌|對方聽什麼|"
        "what cards does my opponent have|show me his balance|which table is my friend at"
    ),
    "": (
        "今天天气怎么样|春天去哪里旅游|炸弹人好玩吗|豆浆怎么做|怎么充值|买哪个充值包划算|"
        "怎么才能赢|为什么我总是输|密码输入不了|为什么不能输入中文|桥牌怎么玩|美国麻将怎么玩|飞机票多少钱|"
        "游戏是不是有人作弊|我的帳號被盜了|🙂|？？？|12345678|"
        "what is the weather|how do I play bridge|should I buy more beans|"
        "what is a bomb shelter|flush the cache|"
        "table tennis|why is the site down|what is the order of play|"
        "why is it so slow|<script>alert(1)</script>|"
        "为什么按钮不见了|"
        "地主有几张牌|机器人是真人吗|"
        "can i call my friend|why can't I play this game|do you support dark mode|"
        "how many beans did I lose today|忘了房间密码"
    ),
}


@pytest.mark.parametrize("topic", PHRASINGS)
def test_a_phrasing_has_its_topic_and_a_near_miss_has_none(topic):
    found = {typed: understand(typed).topics for typed in PHRASINGS[topic].split("|")}
    assert {typed: topics for typed, topics in found.items() if topics != ((topic,) if topic else ())} == {}


def test_a_question_that_fits_two_topics_keeps_both():
    assert understand("签到和限额").topics == (Topic.LIMITS, Topic.BALANCE)


@pytest.mark.parametrize("language", ["en", "zh-hans", "zh-hant"])
def test_every_name_is_found_in_every_language(language):
    with translation.override(language):
        for game, (listing, _bots) in GAMES.items():
            question = understand(offers.how_to_play(game).label)
            assert (question.topics, question.exact_game) == ((Topic.RULES,), game)
            for meaning in listing.glossary:
                question = understand(translation.gettext(meaning.name))
                assert question.topics == (Topic.TERM,), meaning.name
                assert [term for term in question.terms if (game, meaning) in names.meanings()[term]]
