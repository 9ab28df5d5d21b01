"""Normalise what people type, whatever their script, case or keyboard, before it is matched."""

import re

from bowang.core import text

# Only the characters of the butler's own cues and of games' aliases. Names come from the catalogues.
_TRADITIONAL = (
    "萬與東兩個爲為麼義樂買於虧產們會餘儲兒軍農幾憑劃則剛別辦動區單賣壓雙發變號喫嗎聽員嘍場牆復夠學寶對將"
    "帶幫幹莊開棄張歸錄態總戲撲搶報掛撈換摜數鬥斷無時機槓條來樣歡沒濟遊滿燈點狀現癩盜盤碼種籌籤紅級純紹經"
    "給絕綠勝節蓮見規訂讓記訴該說説請誰謂貢財敗賬費賠賴贏轉軟輸邊過還這進連釋裏裡釣錢長門問間順領顆額風飛"
    "餅饋雞龍帳麽謝聲飯註週隻髮迴製錶糊係簽馬車帥後臉國舉習傳體冊刪歷備頭導戰託掙據暱檢匯電離稱簡約紀練綁"
    "績腦獲裝訊設語譜資賺銷鎖靜覆兌關廳圍處幣強懲暫線細結絡繼續編網膩補觀計認議證話誤調賽贈趕"
    "輪載錯閃閉陸隨隱頂題驗鈕貓凍債負戶尋禮積畫廢選橫豎鏈維準減統臺圖掃瀏覽曬親預廁"
    "標榮譽響彈腳勢項務獎勵銜勳殘闖晉槍銃師厲擺聖謎衝沖殺難錦決權寫貼麵隊課業擊緒鐘"
)
_SIMPLIFIED = (
    "万与东两个为为么义乐买于亏产们会余储儿军农几凭划则刚别办动区单卖压双发变号吃吗听员喽场墙复够学宝对将"
    "带帮干庄开弃张归录态总戏扑抢报挂捞换掼数斗断无时机杠条来样欢没济游满灯点状现癞盗盘码种筹签红级纯绍经"
    "给绝绿胜节莲见规订让记诉该说说请谁谓贡财败账费赔赖赢转软输边过还这进连释里里钓钱长门问间顺领颗额风飞"
    "饼馈鸡龙账么谢声饭注周只发回制表胡是签马车帅后脸国举习传体册删历备头导战托挣据昵检汇电离称简约记练绑"
    "绩脑获装讯设语谱资赚销锁静复兑关厅围处币强惩暂线细结络继续编网腻补观计认议证话误调赛赠赶"
    "轮载错闪闭陆随隐顶题验钮猫冻债负户寻礼积画废选横竖链维准减统台图扫浏览晒亲预厕"
    "标荣誉响弹脚势项务奖励衔勋残闯晋枪铳师厉摆圣谜冲冲杀难锦决权写贴面队课业击绪钟"
)
_FOLD = str.maketrans(_TRADITIONAL + "’‘`", _SIMPLIFIED + "'''")


def plain(typed: str) -> str:
    folded = text.folded(text.one_line(typed)).translate(_FOLD)
    # Spaces between Chinese characters are an input method's accident.
    return re.sub(r"(?<=[一-鿿]) (?=[一-鿿])", "", folded).replace("什么", "啥").replace("甚么", "啥")


def pattern(name: str) -> str:
    """Finds a name however it is hyphenated or spaced, but never inside another English word."""
    body = "[-' ]?".join(map(re.escape, re.split("[-' ]", name)))
    return rf"(?<![a-z]){body}(?:e?s)?(?![a-z0-9])" if name.isascii() else body
