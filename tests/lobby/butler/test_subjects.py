"""What features teach the butler: a player's day, puzzles, clubs, tournaments and the rest."""

import pytest
from django.utils import translation

from bowang.core.models import Policy
from games.puzzles.catalogue import KINDS
from games.tables.models import GameSetting
from games.tables.scheduling import masters
from lobby.butler.answers import Topic
from lobby.butler.subjects import SUBJECTS
from lobby.butler.words.understanding import understand
from lobby.clubs import tables
from lobby.progress.models import RewardSetting
from lobby.ratings import standings
from tests.lobby.butler.subject_questions import ASKED
from tests.support.butler import Asker
from tests.support.clubs import ClubRig
from tests.support.progress import five_in_a_row
from tests.support.tournaments import EventRig
from wallet import grants
from wallet.models import Cause

pytestmark = pytest.mark.usefixtures("clock", "broker")


def test_a_subject_is_found_by_its_own_question_in_every_language_and_by_other_words():
    wanted = {typed: name for name, group in ASKED.items() for typed in group.split("|")}
    assert set(SUBJECTS) <= set(ASKED)
    for language in ("en", "zh-hans", "zh-hant"):
        with translation.override(language):
            wanted |= {translation.gettext(each.question): name for name, each in SUBJECTS.items()}
    questions = {typed: understand(typed) for typed in wanted}
    found = {
        typed: " ".join(each.subjects if each.topics == (Topic.SUBJECT,) else each.topics)
        for typed, each in questions.items()
    }
    assert {typed: name for typed, name in found.items() if name != wanted[typed]} == {}


def test_a_player_is_told_of_their_own_day(drive):
    table = drive(game="gomoku", kind="room")
    five_in_a_row(table)
    standings.count_waiting_hands()
    winner, loser = map(Asker, table.users)
    assert "hands 1/3 Win a hand Done Solve a puzzle 0/1 Tasks left today: 2." in winner("今天有什么任务")
    assert winner.links == ["/today/"]
    assert "60 more experience makes you Board friend" in winner("我还差多少升级")
    assert "30 more experience makes you Day labourer" in winner("斗地主的称号")
    assert "Board apprentice +500" in winner("有什麼獎勵沒領")
    assert "No reward is waiting" in loser("有什麼獎勵沒領")
    assert "A string of pearls 2027-01-15" in winner("我有哪些成就")
    assert "Your place is 2, with 20 experience" in loser("这周我排第几")
    assert "no experience" in loser("上礼拜我排多少")
    assert "Win rate 100%" in winner("我的胜率")
    assert "no such hand" in winner("我点炮多不多")
    assert "0/7 Today's check-in is waiting" in winner("签到几天了")
    grants.claim(user_id=table.users[0].pk, cause=Cause.CHECK_IN, address="127.0.0.1")
    assert "1/7 You have checked in today" in winner("签到几天了")
    assert "never tell" in loser("他有多少经验")
    assert Asker()("任务和成就").count("I can look that up") == 1


def test_every_subject_on_offer_is_answered_and_none_that_is_switched_off(guest, monkeypatch):
    ask = Asker(guest())
    ask("?", topic="subjects")
    every = ask.choices
    assert len(every) == len(SUBJECTS)
    for choice in every:
        assert "does not offer" not in ask(**choice)
        assert ask.client.get(ask.links[0]).status_code in (200, 302)
    ask("我想领点儿啥")
    assert ask.choices[0]["text"] == "Are any rewards waiting?"
    monkeypatch.setattr(masters, "engine", lambda game: game == "xiangqi")
    assert "the master, in Xiangqi." in ask("有大师吗")
    monkeypatch.setattr(masters, "engine", lambda game: None)
    assert "has no master" in ask("有大师吗")

    policy = Policy.current()
    policy.titles, policy.check_in_beans = False, 0
    policy.save()
    for kind in KINDS.values():
        GameSetting.objects.update_or_create(game=kind.game.id, defaults={"offered": False})
    for task in ("hands", "win", "family"):
        RewardSetting.objects.create(key=f"task:{task}", offered=False, beans=0)
    for typed in ("任务", "称号", "周榜", "签到几天了", "残局", "残局答案"):
        assert "does not offer" in ask(typed)
        assert not ask.links
    ask("?", topic="subjects")
    assert len(ask.choices) == len(every) - 6


def test_advice_on_a_puzzles_page_is_the_same_whatever_the_puzzle(guest):
    ask = Asker(guest())
    pleas = (
        "下一步怎么走",
        "提示",
        "該打哪張",
        "可以出33吗",
        "能走炮二平五吗",
        "what should I play",
        "help",
        "答案",
    )
    [words] = {
        ask(typed, page=f"/puzzles/{kind}/7/").split("Ask the staff")[0] for kind in KINDS for typed in pleas
    }
    assert words.startswith("I never give a puzzle's answer away")
    assert "Your beans" in ask("余额", page=f"/puzzles/{next(iter(KINDS))}/7/")
    assert "You have not solved it yet" in ask("今天的残局")
    assert ask.links == ["/puzzles/daily/", "/puzzles/"]


def test_a_member_is_told_of_their_club_and_tournament_and_an_outsider_is_not(guest, clock, broker):
    club = ClubRig(guest, clock, broker)
    owner, applicant = Asker(club.owner.user), Asker(club.applicant().user)
    assert "No table is open" in owner("圈里有人吗")
    tables.sit(me=club.owner, preset_id=club.preset())
    assert "Tables open 1 Players seated 1 Empty seats 1 Waiting for your approval: 1." in owner("圈里有人吗")
    assert "周三牌友会 An organiser has yet to approve you. Clubs" in applicant("圈里有人吗")
    assert "in no club" in Asker(guest())("我的亲友圈")

    rig = EventRig(club, players=4, rounds=2)
    first = rig.users[0]
    ask = Asker(first)
    assert "You are entered." in ask("我的比赛几点开始")
    assert "周三夜赛" in owner("我的比赛")
    assert "周三夜赛" not in applicant("我的比赛")
    rig.start()
    [own] = [each for each in rig.pairings() if rig.entry(first).pk in each.entries]
    assert f"Current round 1/2 Your table Table {own.number} Against" in ask("比赛我在几号桌")
    assert ask.links == [f"/tables/{own.table_id}/", f"/{rig.url}"]
    assert "Your place" not in ask.html
    rig.play_out()
    assert f"Your place {rig.entry(first).rank}/4" in ask("上次比赛我拿了第几")
