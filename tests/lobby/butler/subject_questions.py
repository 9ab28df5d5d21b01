"""Questions about the subjects that features teach the butler, model-labelled, in the three languages."""

ASKED = {
    "tasks": (
        "今天有什么任务|任务还差几个|我任务做完了没有|每日任务在哪里看|今天还要打几局才算完成|任务怎么做啊|"
        "今天的任務是什麼|還有哪些任務沒做|what are my tasks today|any daily missions left|"
        "what do I still have to do today|为什么打了三局任务没完成|管家，今天的活儿我干完了吗|"
        "三个任务都是啥呀|请问每天的任物在哪|今日目標還剩幾項|任務幾點更新|"
        "have I finished everything for today|what's left on my daily list|"
        "how many more hands for the task|今天的任务我还有哪个没弄|做任务有啥好处|每日任務怎麼沒動|"
        "我今天还差啥没做|which tasks are not done yet"
    ),
    "titles": (
        "我还差多少升级|我现在是什么称号|怎么才能当上大地主|我怎么还是包身工|经验有什么用|我有多少经验了|"
        "我幾級了|還要多少經驗才升級|頭銜怎麼升|how far to my next title|what level am I|"
        "how much xp do I have|为什么这局没有经验|麻将什么时候能到雀神|打多少把能升上去|"
        "我啥时候才能不当短工|名字旁边那个称呼怎么变|我的级别怎么一直不涨|离下一级还有多远|"
        "我現在是什麼等級|贏一把加幾點經驗|how do I rank up|when do I get promoted|"
        "points needed for the next level|我这个称号算高的吗|再赢几把就升级了|跟電腦打有經驗嗎|"
        "我到什么级别了|what's my title in mahjong"
    ),
    "check_in": (
        "我签到几天了|连续签到有什么奖励|昨天忘了签到怎么办|漏签了能补吗|第七天给多少豆|簽到第幾天了|"
        "斷簽會重來嗎|how many days have I checked in|did I lose my streak|今天打卡了没|"
        "我已经连着来了几天了|前天没签到是不是要从头来|签满一个星期送什么|还要签几次才有大礼包|"
        "簽到中斷了怎麼辦|我簽了幾次了|which day of the check-in am I on|"
        "I skipped yesterday, do I start over|我这是签到第几天|少签了一天要紧吗|連續簽到七天有什麼|"
        "出门旅游几天签到会不会清零|how long is my check-in streak"
    ),
    "rewards": (
        "有没有奖励可以领|奖励在哪里领|任务做完了豆子怎么没给我|我的奖励呢|奖励会过期吗|有什麼獎勵沒領|"
        "獎勵怎麼領不了|any rewards waiting|how do I collect my reward|有东西可以领吗|那个小礼物怎么拿|"
        "还有啥没领的|我有豆子没领吗|领取按钮在哪|升了称号送的豆在哪领|禮物在哪裡領取|獎金怎麼拿|"
        "where is my bonus|is there anything to pick up|奖励咋领啊|今天还有啥能领的不|獎勵一天最多領多少|"
        "那个红点是不是有东西没拿|do I have rewards to claim"
    ),
    "achievements": (
        "我有哪些成就|成就怎么得|我的勋章在哪|還有什麼成就沒拿到|徽章|show my achievements|"
        "what badges have I got|打出春天有没有成就|我得过哪些荣誉|奖牌在哪看|成就一共有幾個|"
        "how do I unlock achievements|我拿了几个成就了|還差哪些徽章|list my medals"
    ),
    "weekly_board": (
        "这周我排第几|周榜在哪看|本周排行榜|週榜什麼時候重算|這個禮拜我第幾名|"
        "where am I on the weekly board|my rank this week|这星期谁第一|上礼拜我排多少|一周的排名怎么算|"
        "本週我上榜了嗎|who is top this week|weekly leaderboard|这周的榜我在第几|本週誰最厲害|"
        "am I on this week's board"
    ),
    "puzzles": (
        "今天的残局是什么|每日一题在哪|有没有象棋残局|我闯到第几关了|我想做题|何切在哪里玩|今日殘局做了嗎|"
        "我解了幾題|today's puzzle|how many puzzles have I solved|残局怎么玩|今天出的什么题目|"
        "有没有一个人玩的棋局破解|斗地主残局在哪儿|残棋在哪里|我过了多少关|每天那一題在哪裡|"
        "有沒有麻將練習題|any chess problems to solve|daily challenge|来个残局玩玩|今天的每日一题我做过没|"
        "五子棋有題目可以做嗎|where are the puzzles"
    ),
    "puzzle_answer": (
        "残局答案是什么|今天这道题怎么解|告诉我每日一题的答案|这关过不去|殘局第一步怎麼走|這題的答案|"
        "what is the answer to today's puzzle|solve this puzzle for me|残局第5关怎么过|"
        "今天的题我不会，教教我|象棋残局攻略|何切应该打哪张|偷偷告訴我答案|第三關怎麼破|"
        "I'm stuck on the puzzle|give me the solution|这个残局红棋先走哪|残局解不开了|這一關有沒有提示|"
        "how do I beat today's puzzle"
    ),
    "own_clubs": (
        "我的亲友圈|我加了哪些俱乐部|圈里有人在玩吗|亲友圈现在有没有桌|俱乐部开桌了吗|"
        "我申请的亲友圈通过了没|我的俱樂部有人嗎|親友圈有空位嗎|which clubs am I in|"
        "is anybody playing in my club|are any club tables open|群里有人打牌吗|我们那个圈今天有人吗|"
        "亲友圈里谁在线|我在几个亲友圈里|俱乐部现在能上桌吗|圈主同意我了吗|怎么回我的亲友圈|"
        "牌友會今晚開不開|我有加入俱樂部嗎|is my club busy tonight|did the club accept me|show my clubs|"
        "亲友圈有几桌在打|俱乐部这会儿人多不多|我的親友圈叫什麼名字|咱们圈还缺人不|who is at my club now"
    ),
    "own_tournament": (
        "我的比赛几点开始|下一场比赛什么时候|我比赛在几号桌|现在第几轮了|我比赛排第几名|我报上名了吗|"
        "下一轮我跟谁打|比賽我坐哪一桌|我晉級了嗎|比賽打到第幾輪|when is my next tournament|"
        "which table am I at in the tournament|what round is it|what place am I in the tournament|"
        "今晚的比赛我在哪打|我报的那个掼蛋赛几点|比赛还有几轮|我比赛得了多少分|什么时候轮到我比赛|"
        "上次比赛我拿了第几|我有報名比賽嗎|下一場對手是誰|我被淘汰了嗎|am I still in the tournament|"
        "who do I play next|has my tournament started|明天比赛几点钟|我这轮坐几号台|比賽我現在第幾|"
        "我进决赛了没有|where do I sit in the tournament"
    ),
    "insights": (
        "我的胜率是多少|我点炮多不多|我当地主赢得多吗|在哪看我的数据统计|我的放槍率|我打得怎麼樣|"
        "show my stats|how often do I deal in|我斗地主赢的多还是输的多|我是不是老点炮|帮我分析一下我的水平|"
        "我的等级分走势|我自摸的機率多少|my win percentage|am I better as landlord or farmer|"
        "我麻将胜率高不高|看看我的战绩统计|我胡牌多嗎|what are my statistics"
    ),
    "notifications": (
        "怎么开通知|轮到我了能提醒我吗|为什么收不到消息提醒|不要再给我发通知了|怎麼關推播|"
        "比賽開始會通知我嗎|turn on notifications|can you alert me when a friend invites me|"
        "朋友叫我的时候手机能响吗|手机老弹消息怎么关|微信里收不到通知|怎麼讓手機提醒我|"
        "stop the push messages|why don't I get notified|有人找我能不能通知一声|通知太多了烦|"
        "開賽前能提醒我嗎|can I get notifications on iPhone"
    ),
    "bot_accounts": (
        "我写的程序能来打牌吗|怎么申请机器人账号|機器人天梯在哪|how do I get an API token|"
        "can I connect my own bot|名字前面有个机器人头像是什么|能接入AI吗|可以用程式自動打嗎|"
        "I wrote a bot, how can it play|我儿子编了个程序想来下棋|機器人帳號怎麼弄|is there an API"
    ),
    "export": (
        "棋谱怎么下载|怎么把这盘棋保存下来|能导出牌谱吗|怎麼匯出棋譜|download my game as PGN|"
        "export my hands|这局棋能存到手机里吗|怎么把棋谱发给老师|牌譜可以下載嗎|"
        "can I get an SGF of my game|我想把棋谱存下来|對局可以匯出嗎|save this game to a file"
    ),
    "study": (
        "怎么导入棋谱|我有个棋谱想摆一下|能从指定局面开始下吗|怎麼匯入SGF|import a PGN|"
        "start a room from a FEN|书上的棋谱能放进来看吗|我想自己摆个局面|別處的棋譜能打開嗎|"
        "can I load a game from a file|棋谱文件怎么导进来|怎麼打譜|paste a PGN"
    ),
    "master": (
        "大师级怎么选|电脑太弱了有没有更厉害的|最强的机器人是哪个|有大師級的電腦嗎|is there a master level|"
        "the bot is too easy|有没有高手级别的电脑|机器人水平太低|怎么跟大师下棋|電腦最高幾級|"
        "I want a tougher computer opponent|电脑能不能再厉害点|圍棋有大師嗎|"
        "which computer level is hardest"
    ),
    "others": (
        "老王的任务做完了吗|他有多少经验|我朋友在哪个亲友圈|別人的獎勵領了嗎|她签到了吗|"
        "what are my friend's tasks|which clubs is he in|老李比赛第几名|帮我看看我老伴签到几天了|"
        "他的稱號是什麼|what is player 12's title|老张签到了几天|我朋友的任務做完沒|what is her title"
    ),
    "": (
        "今天天气怎么样|手机系统怎么升级|孙子的作业题不会做|这周会下雨吗|世界杯谁赢了|what time is it|"
        "明天吃什麼|今天几号|我的快递到哪了|血压高吃什么好|退休金什么时候发|這個字怎麼唸|"
        "who won the football|recommend a film|今天星期几|电视怎么没信号|孫女幾點放學|is it going to rain"
    ),
}
