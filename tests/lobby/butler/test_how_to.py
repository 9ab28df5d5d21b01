"""Everyday how-to questions, model-labelled, in the three languages."""

import pytest
from django.utils import translation

from games.tables.engine.formats.base import FLEE_MS
from games.tables.engine.room_state import PAUSE_MS
from lobby.butler.answers import Topic
from lobby.butler.manual.directions import DIRECTIONS
from lobby.butler.words import direction_cues
from lobby.butler.words.understanding import understand
from lobby.rooms.settings import USUAL_WAIT_SECONDS

DIRECTED = {
    "invite": (
        "可以和朋友一起玩吗|能跟好友开房吗|怎么叫朋友来|怎么和朋友玩斗地主|如何建立房間|怎麼邀請|"
        "can I play a friend|how to play mahjong with friends|make a private room|怎么分享房间|房间号是多少"
    ),
    "join": "房间号在哪输入|怎么进朋友的房间|怎麼加入房間|how do I join my friend's room",
    "room_settings": (
        "怎么设房间密码|怎麼改局數|how do I put a password on my room|"
        "怎么关记牌器|怎麼關閉提示|turn off hints"
    ),
    "presets": "怎么保存房间设置|怎麼刪除常用玩法|改预设|rename a preset|can I save these rules",
    "pause": "能暂停吗|怎麼申請暫停|想休息一下|can we pause",
    "substitute": "中途能换人吗|让朋友替我打|怎麼找人代打|can somebody take my place",
    "clubs": "怎么加入亲友圈|怎麼建俱樂部|亲友圈在哪|how do I start a club|where do I type a club code",
    "tournament": "怎么参加比赛|怎麼報名|亲友圈有比赛吗|how do I join a tournament",
    "organise": "怎么办一场掼蛋比赛|如何舉辦比賽|怎么导入名单|how do I run a Swiss tournament",
    "controls": "怎么准备|怎麼選牌|how do I discard",
    "size": "字太小看不清|怎麼橫屏|the cards are too small",
    "match": "怎么匹配|怎么开始游戏|如何快速配對|how do I find an opponent|how to play for beans",
    "practise": "可以跟电脑打吗|人機練習在哪|can I play against the computer",
    "leave": (
        "怎么离开房间|怎么退出牌桌|我不想玩了|怎么退房|退出游戏|中途退出会怎样|为什么出不了房间|怎么退出这局|"
        "怎么返回大厅|怎么退出好友房|如何離開|怎麼退出房間|我要下桌|how do I leave|how to quit the game|"
        "exit this room|get out of this table|what happens if I leave|can I leave the table|"
        "房间怎么退出|怎么结束游戏|打一半能走吗|end the game"
    ),
    "rematch": (
        "怎么再来一局|再来一轮在哪|打完了怎么继续玩|怎么重开|想再打一把|怎么开始下一局|怎麼再玩一次|如何重新開始|"
        "怎麼續局|how do I rematch|play again|can we play another round|one more game|如何再戰"
    ),
    "dissolve": (
        "怎么解散房间|房间怎么解散|如何关闭房间|怎么结束好友房|申请解散|怎麼關掉房間|"
        "how do I dissolve the room|close my room|how to end the room|disband"
    ),
    "host": "怎么踢人|房间里怎么加机器人|怎麼換座位|怎麼轉讓房主|kick a player|add a bot|swap seats",
    "score_card": "总分在哪看|怎麼看計分表|where is the scoreboard",
    "change_table": "怎么换桌|想換一桌|switch tables",
    "watch": (
        "怎么观战|能旁观吗|怎么看朋友打牌|我想看别人下棋|怎么看好友的牌局|如何觀戰|可以圍觀嗎|how do I watch|"
        "can I spectate|watch my friend's table|can I watch my friend play a game|"
        "朋友在打牌我能看吗|how can I see my friend's game"
    ),
    "reconnect": (
        "掉线了怎么办|斷線怎麼重連|網路不好|来电话了怎么办|I got disconnected|why did I lose my connection"
    ),
    "autoplay": "怎么取消托管|託管怎麼關|怎么退出托管|turn off auto-play",
    "advice": "有提示吗|怎麼看建議|can I get a hint",
    "resign": "怎么认输|悔棋按钮在哪|求和在哪裡點|怎麼認輸|how do I resign|can I undo a move|offer a draw",
    "chips": "怎么加筹码|怎麼補充籌碼|怎麼暫離|how do I rebuy|how to sit out",
    "chat": "怎么打字|能语音吗|怎麼發表情|how do I chat",
    "quiet": "怎么关闭聊天|怎麼隱藏發言|turn off chat",
    "replay": "在哪看战绩|怎麼看對局紀錄|can I check my history|share this hand|how do I watch a replay",
    "review": "怎么复盘|我哪裡打錯了|analyse my game",
    "verify": (
        "怎么验证发牌|发牌公平吗|怎么验牌|洗牌是随机的吗|是不是控牌|如何驗證牌局|how do I verify a hand|"
        "is the deal fair|why is the game rigged|is the shuffle really random|can I check the deal|"
        "怎么知道发牌没作弊|牌是不是假的|prove the shuffle"
    ),
    "rating": "怎么上排行榜|等級分怎麼算|how do ratings work",
    "befriend": "怎么添加好友|怎麼傳訊息給朋友|add a friend",
    "unfriend": "怎么删好友|好友怎麼刪除|how to unfriend someone|remove a friend",
    "block": "怎么拉黑|我要檢舉|how do I report someone",
    "unblock": (
        "怎么取消拉黑|怎么解除屏蔽|拉黑了怎么恢复|黑名单在哪|怎么把人移出黑名单|拉黑错人了|如何解除封鎖|"
        "封鎖名單在哪|how do I unblock someone|where is my block list|I blocked a friend by mistake|"
        "怎么解封好友|how do I stop blocking someone"
    ),
    "number": "我的ID是多少|玩家號在哪|what is my player number",
    "statement": "在哪看流水|豆子明細|show my transactions",
    "redeem": "充值码在哪输入|兌換碼|where do I enter a gift code",
    "cash": "豆子怎么提现|豆子可以換錢嗎|怎么把豆子送给朋友|can I cash out my beans|send beans to a friend",
    "favourite": "怎么收藏|如何收藏遊戲|add to favorites",
    "language": "怎么切换语言|有繁體嗎|怎么改成中文|switch to English",
    "sound": "能不能出声音|不能聽到聲音|no sound|怎么关掉震动",
    "comfort": "怎么换桌布|機器人太快了|how do I keep the screen on",
    "install": "有app吗|怎麼下載|how do I install this",
    "name": "怎么改名字|頭像怎麼換|change my name",
    "register": "换手机了怎么办|怎麼註冊|how do I sign up",
    "carry": "怎么换个浏览器玩|怎麼掃碼登入|how do I move my account|how to play in another browser",
    "picture": "怎么分享战绩|戰績圖在哪|how do I share the score card",
    "sign_in": "在哪登陆|為什麼不能登入|why can't I sign in|login",
    "sign_out": (
        "怎么退出登录|如何登出|怎么退出账号|怎么切换账号|换个号|注销登录|怎麼登出帳號|我要換帳號|"
        "how do I sign out|log out|logout|sign me out|how to log off|switch accounts|账号怎么退"
    ),
    "password": "密码忘了|忘記密碼|登录密码忘了|forgot password",
    "delete": "怎么注销|刪除帳號|delete my account",
}


@pytest.mark.parametrize("name", DIRECTIONS)
def test_a_direction_is_found_by_its_own_question_in_every_language_and_by_other_words(name):
    phrasings = DIRECTED[name].split("|")
    for language in ("en", "zh-hans", "zh-hant"):
        with translation.override(language):
            phrasings.append(translation.gettext(DIRECTIONS[name].question))
    questions = {typed: understand(typed) for typed in phrasings}
    found = {typed: (each.topics, direction_cues.asked(each.text)) for typed, each in questions.items()}
    assert {typed: each for typed, each in found.items() if each != ((Topic.HALL,), [name])} == {}


@pytest.mark.parametrize("typed", ["怎么退出", "怎麼退出？", "how do I exit"])
def test_a_bare_quit_is_answered_for_the_table_and_the_account(typed):
    assert direction_cues.asked(understand(typed).text) == ["leave", "sign_out"]


def test_the_times_that_are_quoted_are_the_tables_own():
    assert f"{FLEE_MS // 1000} seconds" in DIRECTIONS["reconnect"].answer
    assert f"{USUAL_WAIT_SECONDS // 60} minutes" in DIRECTIONS["reconnect"].answer
    assert f"{PAUSE_MS // 60_000} minutes" in DIRECTIONS["pause"].answer
