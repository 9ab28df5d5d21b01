"""The words that tell one question from another, as `spelling.plain` leaves them: 什么 is 啥."""

import re

from lobby.butler.answers import Topic
from lobby.butler.words import direction_cues


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


_WHY = r"为啥|为何|怎么|怎会|咋|点解|干嘛|凭啥|原因|\bwhy\b|how come"
BEANS = _any(r"豆|余额|筹码|\b(beans?|balance|chips|coins)\b")
LOST = _any(
    r"输|扣|少了|变少|没了|不见|赔|亏|掉了|\b(los[est]|losses|losing|deducted|taken|fewer|missing|gone|down)\b"
)
WON = _any(r"赢|多了|多出|变多|加了|\b(w[io]n|gain(ed)?|extra)\b")
# Chips, and a plain "why did I lose", may be about a table that plays for points.
OF_BALANCE = _any(r"豆|余额|扣(?!.{0,6}分)|\b(beans?|balance|coins|deducted)\b")
NOT_WON = _any(r"没有?[赢加]|\b(not|\w+n'?t)( i)? (win|gain)\b")
VOID = _any(r"作废|[局把盘].{0,4}(无效|不算)|\bvoid(ed)?\b(?! suit)")
THIS_HAND = _any(r"[这本]一?[局把盘手]|\bthis (hand|game)\b")
_CHANGE = f"(?:{LOST.pattern}|{WON.pattern})"
# Without a word for beans, only these are about them: a button can go missing too.
_RESULT = r"(?:(?<!认)输(?![入送])|赢|赔|亏|扣|[少多]了 ?\d|\b(lose|lost|w[io]n|gain|deducted)\b)"
# What follows a move's verb when it is no move: 出声音, 听到, 跟朋友.
_NO_MOVE = r"(?![门金声售房桌歌饭理人你他她]|(?<=听)[到见]|去玩|客服|音|[朋好]友|别人|电脑|机器人)"

TOPICS = {
    Topic.MOVE: _any(
        r"(不能|不可以|不让|不给|没法|无法|能不能|可不可以|可以|能)(我|够|这样|这么)?"
        r"(出|打出|打这|打.?[万筒饼条索]|胡|和(?=[牌了吗呢啊这]|\W*$)|碰|吃|杠|报?听|压|管"
        rf"|加注|下注|下\d|跟|过牌|让牌|全下|自摸){_NO_MOVE}",
        r"^我?(现在)?[听胡](啥|哪)",
        r"(不能|不让|可以|能)(这样走|走这|落子|下[这在]|[下走]? ?[a-o]\d|走?..[平进退]\w)",
        rf"(出|打|胡|和|碰|吃|杠|压|管|加注|下注|跟注|过)不(了|出|起|上|住|过){_NO_MOVE}",
        r"\b(can'?t|cannot|can not|couldn'?t|won'?t|not allowed|unable|can|may)\b.{0,16}\b"
        r"(?!\w+ (\w+ )?(game|friend|bot|match|room|table)s?\b)"
        r"(play (th|a |an |my |\d|[jqka]+\b)|(discard|beat|pung|pong|chow|chi|kong|declare)\b"
        r"|(raise|call|bet|pass|move)\b|(play|place) (at |on )?[a-o]\d|(win|check)( now| here| on .*)?\W*$)",
        r"\b(valid|legal|illegal) (play|move)|\bdoes(n'?t| not)? .*\bbeat\b",
    ),
    Topic.RECHARGE: _any(
        r"((充值|储值)(?![码卡])|充的|充了|充钱|付款|付了|支付|转账|转了|买的豆|买了豆).*"
        r"(没|未|不到|到账|到了|哪|呢|状态|进度|记录|成功|失败|多久|啥时候|怎么样)",
        r"订单|退款|没到账|未到账|我的(充值|储值)|查.{0,2}(充值|储值)|\bbw\d{8}|重复扣款|\bcharged\b",
        r"\b(my|the) (last |latest )?(recharge|top.?up|order|payment|refund|purchase)s?\b"
        r"(?! of| limit| cap| code)",
        r"\b(paid|recharged|topped up|bought)\b.*\b(no|not|nothing|never|where|\w+n'?t)\b",
        r"\b(recharge|top.?up|order|payment|refund) (status|failed|pending|missing|not|\w+n'?t)\b",
    ),
    Topic.LIMITS: _any(
        r"暂停(充值|储值)|\bbreak from recharg",
        r"限额|时长|时间限制|限时|防沉迷|我的(限制|上限)|(消费|每日|每天)(上限|限制)",
        r"玩了(多久|多长|几个?小时)|(充|花)了多少钱",
        r"\b(my|time|spending|daily|monthly|recharge) limits?\b|\bplay.?time\b|^limits?\W*$",
        r"how long have i (been )?play|how much have i spent",
    ),
    Topic.BEANS: _any(
        rf"({_WHY}).*{_RESULT}|{_RESULT}.*({_WHY}|咋回事)(?!办)",
        rf"({BEANS.pattern}).*({_CHANGE}|哪[里儿]?去|去哪|哪[里儿]?来|变了|变化|变动|不对"
        r"|\bchange|\bgo\b|come from)",
        rf"{_CHANGE}.{{0,12}}({BEANS.pattern})|(输|赢)了(多少|\d)",
        r"(这|那|上|刚才)一?(局|把|盘|手).*(算|输|赢)|how much did i (win|lose)|happened to my bean",
        rf"({_WHY}).*({VOID.pattern}|封顶|削减|算我?逃跑|\b(capped|cut|fled)\b)|({VOID.pattern}).*({_WHY})",
        r"^我?的?豆子?呢|where('?s| is| are| r) my beans",
        r"(explain|itemi[sz]e) (this|my last|the last) hand|how was (this|that|my last) hand scored",
    ),
    Topic.TABLE: _any(
        r"(哪|啥|几号).{0,2}(桌|房间)|我的(牌?桌|房间|座位).*(哪|呢|$)|回.{0,5}桌|找不到.*(桌|房间)|^牌?桌子?在哪",
        r"(which|what) (table|room)|\b(where|back|return|find|lost)\b.* my (table|seat|room|game)|^my table",
        r"where (am i|was i)( sitting| seated| playing)?\W*$",
    ),
    Topic.BALANCE: _any(
        r"余额|(多少|几个|几颗)豆|豆子?(还有|有|还剩|剩)多少|签到|救济|破产|免费.?豆|领.{0,2}豆|豆子?(不够|用完|输光|输完)|没有?豆",
        r"冻结|欠(了?我?多少|[账款债豆])|负债|\b(debts?|owe|held|frozen|on hold)\b",
        r"\b(my|the) balance|^balance|how many beans (do|have) i|check(ed)?.?in\b|\brelief\b|free beans",
        r"(获[得取]|得到|[赚挣弄])(更多|点)?的?豆|豆子?(怎么|如何|咋)(获[得取]|[得来赚挣弄领])(?!的)",
        r"\b(out of|no|(get|earn|need)( more| some)?|not enough) beans|\b(i'?m|i am) broke",
    ),
    Topic.HALL: _any(*(cue.pattern for cue in direction_cues.CUES.values())),
    Topic.STAFF: _any(
        r"人工|客服|工单|投诉|反馈|工作人员|管理员|[找转要]真人",
        r"\b(staff|ticket|complain\w*|customer service)\b|(?<!you )(?<!it )\bsupport\b",
        r"(^|\b(to|with|want|need) )(a )?(human|real person)\b",
    ),
}
"""Where a question fits two, the earlier one wins only if `OUTRANKS` says so."""

OUTRANKS = {
    Topic.RECHARGE: {Topic.BEANS, Topic.BALANCE},
    Topic.LIMITS: {Topic.RECHARGE},
    Topic.BEANS: {Topic.BALANCE},
    Topic.TABLE: {Topic.BEANS},
    Topic.MOVE: {Topic.BEANS},
    Topic.HALL: {Topic.TABLE, Topic.MOVE},
    Topic.STAFF: set(Topic) - {Topic.STAFF},
}

OTHERS = _any(
    r"((?<!其)他|她|别人|对手|对方|对家|上家|下家|朋友|好友|地主|庄家|农民|玩家 ?#?\d+)们?"
    r"(的(手?牌(?![局桌谱])|底牌|豆|余额|订单|充值)|手[里上]|还?有(啥|多少|哪些|几)|在哪|坐哪|听啥|是啥牌)(?!张|.*意思)",
    r"(?<!其)[他她].{0,3}签到|下一?张.*(啥|哪)|牌[墙堆山]里",
    r"\b(?<!watch )(?<!watch my )(?<!watch a )(his|her|their|(opponent|friend|player|landlord|banker)'s?) "
    r"(cards|tiles|hand|bean|balance|order|table)",
    r"\b(does|is|has) (he|she|player #?\d+|(my|the) (opponent|friend|landlord|banker)) "
    r"(have|hold|got|at|wait|sit)",
    r"next (card|tile)",
)
# Before a subject's words, these make it a question about another player.
SOMEBODY_ELSE = _any(
    r"^(请问|帮我|查|看|一下)*(我的?)?(他|她|别人|对手|对方|朋友|好友"
    r"|老[伴公婆王张李刘陈]|玩家 ?#?\d+)(?!.*我)",
    r"\b(his|her|their|(opponent|friend|player( #?\d+)?)'s)\b",
    r"\b(is|has|does|did) (he|she|my (friend|wife|husband)|player #?\d+)\b",
)
# These borrow the words of a topic, but only staff could answer them.
BEYOND = _any(
    r"提现|变现|换钱|换成钱|转给|送给|卖|作弊|外挂|开挂|控牌|封号|被封(?!顶)|密码|盗|老是|总是|一直输|技巧|必胜",
    r"怎么赢(?!的)|才能赢",
    r"(怎么|如何|怎样|咋|哪里|哪儿|我要|我想|该不该|要不要)(充值|储值|充钱|买|退款)(?!.*[没未])|划算",
    r"(可以|能)退款|今天.*[输赢]了?多少|how (many|much).*\b(win|won|lose|lost) today",
    r"\b(cash(ing)? out|withdraw|sell|give|gift|transfer beans|cheat\w*|rigged|hack\w*"
    r"|banned|connection|password|stolen)\b",
    r"\b(always|keep los\w+|strategy|tips|should i"
    r"|(how|where) (do|can|to)( i)? (buy|win|recharge|top up))\b",
)
GREETING = _any(
    r"^(你好|您好|在吗|嗨|哈喽|帮助|谢谢你?|多谢|好的|你是谁|你(能|会)(做|干)?啥"
    r"|hi|hello|hey|help|thanks|thank you|ok|who are you|what can you do)\W*$"
)
HOW_TO = _any(
    r"(怎么|怎样|如何|咋)(玩|打)|玩法|规则|教我|教程|不会(玩|打)|入门|\bhow\b.*\b(play(ed)?|work)\b|\b(rules?|teach|learn)\b"
)
SOME_TERM = _any(r"番型?种?|牌型|\b(fan|play|hand|rank|hand rank)s?\b")

# A word of the rules is explained only if the question holds nothing but these beside it.
FILLER = _any(
    r"意思|意义|含义|定义|解释|介绍|说明",
    r"请问|请|告诉|教教?|一下|到底|究竟|怎么样?|怎样|如何|为啥|多少|区别|游戏|规则|玩法|教程|入门",
    r"不会|知道|可以|条件|牌型|番型|番种|番数|[我你啥咋是叫做的了吗呢啊呀吧嘛这那个种些在里中算有几番倍分值大玩打和与跟想学要指样何谓哪看]",
    r"还是|[谁比小能带连王2]|\b(beats?|which|higher|bigger|better|than)\b",
    r"\b(what'?s?|is|are|an?|the|this|that|these|does|do|mean(s|ing)?|of|in|for|at"
    r"|explain|define|please|tell|me|about"
    r"|how|much|many|worth|count|score[sd]?|pays?|work|fans?|points"
    r"|hands?|rank|play(ed)?|game|i|you|to|can|and|or|vs"
    r"|difference|between|rules?|teach|learn|want)\b",
    r"[\W_]",
)
