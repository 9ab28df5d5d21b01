"""The words that ask for each of `directions.DIRECTIONS`, as `spelling.plain` leaves them: 什么 is 啥."""

import re

_FRIEND = r"(?:[朋好牌]友|家人|同[学事])"
_ALTER = r"(?:[改换设]|\b(change|set|switch|edit|choose)\b.*)"
_BLOCK = r"(?:拉黑|屏蔽|封锁|黑名单)"
# With nothing after it, this may mean the account or the table, and both are answered.
_JUST_QUIT = r"^[^房桌局戏号户]*退出?去?(?:啊|呀|呢|吗|在哪里?|按钮.*)?\W*$|\b(exit|quit|get out)\W*$"

_WORDS = {
    "invite": (
        rf"(邀请|[约叫拉喊请]){_FRIEND}|(怎么|怎样|如何|咋|哪里?)邀请|[和跟与同].{{0,2}}{_FRIEND}.{{0,2}}[玩打下]",
        r"(?<!离)(开|建).{0,4}房|^好友房\W*$|好友房(怎么|在哪|是啥)",
        r"\binvit(e|ing)\b|\bplay (\w+ ){0,3}(a |with |my )friends?\b",
        r"\b(open|create|make|host|start) .{0,12}room",
        r"分享.{0,3}房|房间?(号|链接|二维码)(是|在哪里?\W*$|怎么[看发])",
        r"\bshare .{0,8}room|\b(where|what).{0,8}room (code|link)",
    ),
    "join": (
        r"(加入|进入?).{0,4}房|房间?[号码].*(输|填|用)|(输入?|填)房间?[号码]",
        r"\b(join|enter)\b.*\broom\b",
    ),
    "room_settings": (
        r"[设加改].{0,3}(房间?密码|局数)|房间?.{0,4}([设加]置?密码|设置|加锁)|(改|调|延长).{0,4}(出牌|思考)时间",
        r"\b(set|add|put) .{0,12}(room(.s)? password|password (on|for|to) .{0,5}room)",
        r"\broom (settings|options)\b",
        r"\bnumber of (hands|rounds)\b",
        r"记牌器|(关[闭掉]?|禁[用止]).{0,2}提示",
        r"\bcard counter\b|\b(turn off|switch off|disable) .{0,4}hints\b",
    ),
    "presets": (
        r"预设|常用(玩法|设[置定]|规则)|([保储]存|记住).{0,5}(玩法|设[置定]|规则)",
        r"\bpresets?\b|\b(save|remember) .{0,12}(settings|rules)\b",
    ),
    "pause": (
        r"暂停(?!.{0,2}(充值|储值))|中场休息|休息一|上.?厕所",
        r"\b(un)?paus(e|ing)\b(?!.{0,8}(recharg|top))",
    ),
    "substitute": (
        r"替补|代打|顶替|换个?人|[替代帮]我(接着)?[打玩]|接[替手]",
        r"\bsubstitut\w+|\btake (over )?my (seat|place)\b|\b(play|stand in|fill in) for me\b",
    ),
    "clubs": (r"亲友圈|俱乐部|牌友[会圈]", r"\b(a|my|our|the) club\b(?! (flush|suit|card))|\bclub code\b"),
    "tournament": (
        r"比赛(?!规则)|赛事|锦标赛|瑞士[制轮]|积分编排|报名|退赛|轮空|奖杯",
        r"\b(tournaments?|swiss|knockout|troph(y|ies))\b",
    ),
    "organise": (
        r"(办|组织|创建|新建|发起).{0,6}(比赛|赛事|[标下]赛)|线下赛|接龙|(导入|粘贴|上传).{0,3}名单|大屏|投影",
        r"\b(hold|run|host|create|organi[sz]e|set up) .{0,20}tournament|\bprojector\b|\bentry list\b",
    ),
    "match": (
        r"匹配|配对|(怎么|怎样|如何|咋)开始(游戏|玩|打|一局)?\W*$|[和跟与找]真人(玩|打|下|对)|找(对手|人[玩打下])",
        r"\b(quick match|matchmaking)\b|\bfind .{0,4}(opponent|match)|\bstart (a game|playing)\b",
        r"\bplay (for beans|(with |against )?(real|other) (people|players))",
    ),
    "practise": (
        r"人机|练习(?!.*豆)|单机|[和跟与](机器人|电脑)|新手(引导|教学)|带我打",
        r"\bpracti[cs]e\b(?!.*bean)|\b(against|with|play) (an? |the )?(bots?|computer|ai)\b|\btutorial\b",
        r"难度|\bdifficulty\b|\b(harder|easier|stronger|weaker) bots?\b",
    ),
    "controls": (
        r"(怎么|怎样|如何|咋)(出牌|选牌|摸牌|下注|落子|走棋|操作|准备)\W*$",
        r"\bhow (do i|to) (select|pick|discard|bet|get ready|make a move|play (a|my) (card|tile))",
    ),
    "leave": (
        r"(退出?|离开).{0,4}(房|桌|游戏|牌局|对局|[这本]一?[局把盘])|(房间|牌?桌子?|游戏).{0,4}(退出|离开|出去)",
        r"离开(啊|呀|呢|吗)?\W*$|离[桌座]|下桌|不想?[玩打]了|中途[退离走]|(退|出)不[了出].{0,2}(房|桌)|返?回到?大厅|强退",
        r"逃跑.{0,3}(怎|惩|处|后果|会)",
        r"\b(leav(e|ing)|quit|exit|get out of)\b.{0,12}\b(table|room|game|hand|match)\b|\bleave\W*$",
        r"\bstop playing\b|\bback to (the )?lobby\b|\bstand up\b|\bif i (flee|leave|quit)\b",
        _JUST_QUIT,
        r"结束(游戏|牌局|对局)|(一半|中途).{0,4}[走退]|\bend (the|this|my) (game|match)\b",
    ),
    "rematch": (
        r"再[来开玩打下战].{0,2}[局把盘轮场次圈]|重新?开始?(一[局把盘轮]|游戏|\W*$)|重[赛来]|续[局房]|下一[局轮]|(继续|接着)[玩打]",
        r"\bre-?match|\bplay (\w+ )?again\b|\b(another|next|one more|new) (round|hand|game)\b|\brestart\b",
        r"再[战来]\W*$|再开.?桌",
    ),
    "dissolve": (
        r"解散|散[场桌房]|(关闭?|关掉|结束|删除?|取消).{0,3}房|房间?.{0,4}(关[闭掉了]|结束)",
        r"\b(dissolv|disband)\w*|\b(close|end|delete|cancel|shut( down)?) .{0,12}room\b",
    ),
    "host": (
        r"(?<!被)踢(人|出|掉|走|了)|(移除|请出|赶走).{0,2}(人|玩家)|转让?房主|房主.{0,4}(转|换|让)|换房主|换.{0,2}(座|位[置子])|调.?座位",
        r"(加|添加?|放|补|去掉|移除).{0,3}(机器人|电脑)",
        r"\b(kick|boot)\b|\bremove .{0,5}(player|some(one|body)|bot)|\badd .{0,5}bots?\b",
        r"\b(change|swap|switch) (\w+ )?(seats?|partners?|host)\b|\bmake .{0,16} host\b",
    ),
    "score_card": (
        r"[计记积]分[表板榜卡]|总[分成]绩?|总比分",
        r"\bscore ?(cards?|board|sheet)\b|\b(final|total) scores?\b",
    ),
    "change_table": (
        r"换.{0,2}桌(?!布)|换.{0,2}对手",
        r"\b(change|switch|another|different) (\w+ )?(table|opponent)s?\b",
    ),
    "watch": (
        rf"观战|旁观|围观|观看.{{0,4}}(局|赛|打|玩)|看({_FRIEND}|别人|他|她|人家)们?(的牌[局桌]|[打玩下])",
        r"\bspectat\w+|\bobserve\b|\bwatch(ing)?\b(?!.*\b(replay|my (own |last |old )?(hand|game))s?\b)",
        rf"{_FRIEND}.{{0,2}}[打玩下].{{0,6}}看|\bsee .{{0,5}}friend(.?s (game|table)| play)",
    ),
    "reconnect": (
        r"掉线|断线|断网|重连|网[络路](不好|断|差|卡)|连不上|卡住|卡死|闪退",
        r"\b(dis|re)connect\w*|\bconnection\b|\boffline\b(?! (transfer|pay|order))",
        r"\b(table|game) (is )?(stuck|froze)|[来接].?电话|\bphone call\b",
    ),
    "autoplay": (r"托管|自动(出牌|打)", r"\bauto.?play"),
    "advice": (r"提示|支招|(要|看|给|有|求).{0,2}建议(?!.*客服)", r"\b(hints?|advice)\b"),
    "resign": (
        r"认输|投降|求和|和棋.{0,3}(怎|在哪)|(提|申请|怎么|如何)和棋|悔棋|撤[回销].{0,2}步|走错|下错",
        r"\b(resign|surrender|concede|give up|undo|take-?back)\b|\btake (?!me )(\w+ ){0,2}back\b",
        r"\b(offer|ask for) .{0,2}draw\b",
    ),
    "chips": (
        r"(补充?|加|带入?|买入?).{0,2}筹码|筹码.{0,4}(补|加|不够|用完)|暂离|暂时离开|歇一?[会局把]",
        r"\b(add|more|top.?up( my)?) chips\b|\bre-?buy\b|\bbuy.?in\b|\bsit(ting)? out\b",
    ),
    "chat": (
        r"聊天|打字|说话|发言|表情|快捷语|语音",
        r"\b(chat|emojis?)\b|\b(talk|speak) (at|to (the )?(other )?(table|players?|opponents?))\b",
    ),
    "quiet": (
        r"(屏蔽|关[闭掉]?|隐藏|不想?看).{0,4}(聊天|发言|说话|表情)|(聊天|发言).{0,4}(屏蔽|关|隐藏)|禁言",
        r"\b(mute|hide|turn off|disable|silence) .{0,12}(chat|every(one|body))\b",
        r"\bunmute .{0,5}(player|some(one|body)|him|her)",
    ),
    "picture": (
        r"(战绩|成绩|比分)的?(图|截图)|(战绩|成绩|比分|[计记]分表).{0,3}发.{0,2}群|(分享|晒).{0,2}(战绩|成绩|比分|[计记]分表)",
        r"\b(picture|image) of .{0,8}scores?\b|\b(post|share) .{0,8}scores?\b",
    ),
    "replay": (
        r"回放|重播|录像|战绩|牌谱|(历史|对局|牌局)[记纪]录|分享.{0,3}(局|把)",
        r"\b(replays?|(my|game|hand) history)\b|\bshare .{0,6}(hand|game)",
        r"\b(past|old|previous) (hands|games)\b",
        r"\bwatch my (own |last |old )?(hand|game)",
    ),
    "review": (r"复盘|哪里?[打走出]错", r"\b(review|analy[sz]e)\b|\bmy mistakes?\b"),
    "verify": (
        r"验证(?![码器])|验牌|校验|核[对验].{0,3}牌|公平|公正|(发牌|洗牌).{0,6}(随机|问题|猫腻|假)|随机.{0,2}(发|洗)|控牌",
        r"\bverif(y|ied|ication)\b(?!.{0,8}(code|account|email|phone|age))|\b(fair|fairness|rigged)\b",
        r"\b(deal|shuffle|cards|tiles)s?\b.{0,12}\b(random|honest)|\bcheck .{0,6}(deal|shuffle|seed)\b",
        r"(发牌|洗牌|系统|平台).{0,6}作弊|牌.{0,4}假的|查.{0,4}[局把].{0,5}问题|\bprove\b|\bprovabl",
    ),
    "rating": (
        r"等级分|排行|排名|上榜|段位",
        r"\b(ratings?|leaderboards?)\b|\bmy rank\b",
    ),
    "befriend": (
        rf"加.{{0,2}}{_FRIEND}(?!房)|私[信聊]|[发传].{{0,2}}(消息|讯息)|(好友|交友)(申请|请求)|[搜找]索?{_FRIEND}\W*$",
        r"\b(add|message|find|write to) .{0,5}friends?\b|\bfriend request|\bsend .{0,4}message",
    ),
    "unfriend": (
        rf"(删[除掉]?|移除|解除|取消).{{0,3}}{_FRIEND}(?![房申请])|{_FRIEND}.{{0,4}}删",
        r"\bunfriend|\b(remove|delete|drop) .{0,5}friends?\b",
    ),
    "block": (
        rf"{_BLOCK}|举报|检举",
        r"\b(block|report|mute) (an? |this |that )?(player|user|friend|some(one|body)|him|her|people)",
        r"\b(block|report)\W*$",
    ),
    "unblock": (
        rf"(取消|解除|解开|撤销|移出|移除|放出|拉出|恢复).{{0,4}}{_BLOCK}",
        rf"{_BLOCK}.{{0,8}}(取消|解除|解开|撤销|移出|移除|放出|拉出|恢复|拉回|加回|在哪)",
        r"解黑|拉黑错|误拉黑",
        r"\bun-?block|\b(block(ed)? ?list|black ?list|blocked (players|users|people))\b",
        r"\b(undo|remove|lift) .{0,4}block\b",
        r"\bblocked .{0,16}by (mistake|accident)",
        rf"解[封锁].{{0,2}}({_FRIEND}|玩家|人|他|她)|\bstop blocking\b",
    ),
    "number": (
        r"玩家[号编]|我的(id|编号|号码)|id ?(是|在哪)",
        r"\b(player (number|id)|my (id|number))\b(?! ?#?\d)",
    ),
    "statement": (r"明细|流水|账单|收支", r"\b(statement|transactions)\b"),
    "redeem": (
        r"兑换码|[充储]值[码卡]|礼[包品]码|激活码",
        r"\bredeem|\b(gift|top.?up|promo) codes?\b|\bvoucher",
    ),
    "cash": (
        r"提现|变现|换钱|换成?(现金|钱|人民币)|豆.{0,6}(转给|送给|赠送|送人|卖)|(转|送|卖).{0,2}豆",
        r"\bcash(ing)? out\b|\b(withdraw|sell|give|gift|send|transfer)\b.{0,16}\bbeans\b(?<!me beans)",
        r"\breal money\b",
    ),
    "favourite": (r"收藏|置顶|搜索?游戏|找.{0,2}游戏", r"\bfavou?rites?\b|\b(search for|find) a game\b"),
    "language": (r"语言|[繁简]体|英[文语]|[改换切].{0,2}中文", r"\b(language|english|(in|to) chinese)\b"),
    "sound": (
        r"声音|音效|静音|音量|音乐|[振震]动|[开关].{0,2}语音",
        r"\b(sounds?|volume|audio|music|vibrat\w+)\b|\b(un)?mute( the game)?\W*$|\boff the voices?\b",
    ),
    "comfort": (
        r"桌布|牌背|[常恒]亮|[熄息锁]屏|慢速|放慢|(机器人|练习).{0,4}(太快|慢一?点)",
        r"\b(the felt|(card|tile) backs?|screen (on|awake)|slower (pace|practice|bots))\b",
        r"\bbots? .{0,8}too fast\b",
    ),
    "size": (
        r"字体|字号|大字|(字|牌|画面).{0,3}(太小|[调放变]大|看不清)|放大|横屏|竖屏",
        r"\b(font|zoom|landscape)\b|\b(text|cards|tiles) .{0,8}(bigger|larger|too small)\b",
        r"\b(bigger|larger?) (text|print)\b",
    ),
    "install": (
        r"安装|下载(?!.{0,4}(局|把|牌|数据|资料))|桌面|主(屏幕?|画面)|客户端|(?<![a-z])app(?![a-z])",
        r"\binstall|\bhome ?screen\b",
    ),
    "name": (
        rf"{_ALTER}.{{0,3}}(名|昵称|头像|(\b|nick)name\b|avatar|picture)|(名字|昵称|头像).*[改换]|\brename\b",
    ),
    "register": (
        r"注册|换.{0,2}(手机|设备|装置)|(保[存留]|绑定)账号",
        r"\b(register|sign up)\b|\b(new|another) (phone|device)|\b(create|make) an account\b",
    ),
    "carry": (
        r"(微信|浏览器).{0,10}(账[号户]|同一个号)|账[号户].{0,8}(微信|浏览器)|换.{0,2}浏览器|一次性(链接|连结)|扫码登",
        r"\b(carry|move|same) .{0,8}account\b|\b(another|other|different) browser\b|\bone.time link",
    ),
    "sign_in": (r"登[录入陆]", r"\b(sign|log)(g?ing)?[ -]?[io]n\b"),
    "sign_out": (
        r"登出|(退出?|注销|取消).{0,3}(登[录入陆])|退出?.{0,3}账[号户]|账[号户].{0,4}(退出|切换)|(切换?|换).{0,2}(账[号户]|号\W*$|号登)|下线",
        r"\b(sign|log)(g?ing)?( me| myself)?[ -]?(out|off)\b|\b(switch|change) (\w+ )?(accounts?|users?)\b",
        _JUST_QUIT,
        r"账[号户].{0,4}退",
    ),
    "password": (
        r"(忘|[改换]|重[设置]|找回).{0,4}(?<!房间)密码|(?<!房间)密码.{0,3}(忘|改)|恢复码",
        r"\b(forg[eo]t\w*|lost|change|reset)\b.{0,16}(?<!room )password|recovery code",
    ),
    "delete": (
        r"注销(?!登)|销号|删.{0,3}账[号户]|账[号户].{0,4}删|([导汇]出|下载).{0,3}(数据|资料)",
        r"\b(delete|close) .{0,4}account|\bexport\b|\bdownload my data\b",
    ),
}

CUES = {name: re.compile("|".join(patterns)) for name, patterns in _WORDS.items()}

_NARROWER = {
    "unblock": {"block", "befriend", "resign"},
    "quiet": {"block", "chat", "sound"},
    "sign_out": {"sign_in"},
    "register": {"sign_in"},
    "carry": {"sign_in", "sign_out"},
    "picture": {"score_card", "replay"},
    "password": {"sign_in"},
    "room_settings": {"invite", "join", "password", "advice"},
    "presets": {"room_settings", "invite", "name"},
    "substitute": {"rematch", "host"},
    "clubs": {"invite", "join"},
    "tournament": {"clubs", "invite", "join", "match", "leave"},
    "organise": {"tournament", "clubs", "host", "invite"},
    "dissolve": {"invite"},
    "leave": {"invite"},
    "host": {"invite", "practise", "leave", "name"},
    "chips": {"leave"},
    "rematch": {"invite", "match"},
    "watch": {"invite", "join"},
    "review": {"resign"},
    "befriend": {"chat"},
    "language": {"chat"},
    "autoplay": {"leave", "sign_out", "substitute"},
    "rating": {"match"},
}
"""A question that fits one of these only borrows the words of those beside it."""


def asked(text: str) -> list[str]:
    fitting = [name for name, cue in CUES.items() if cue.search(text)]
    borrowed = {wider for name in fitting for wider in _NARROWER.get(name, ())}
    return [name for name in fitting if name not in borrowed]
