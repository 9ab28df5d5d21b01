"""The sample hall's club, with its cards and tournaments."""

from datetime import timedelta

from bowang.core import clock
from tests.compatibility import sample_tables, transcripts
from tests.compatibility.notes import reads, register, token_of
from tests.compatibility.visiting import like_the_bot
from tests.support.hall import deal, eventually, play


class Club:
    def __init__(self, hall):
        self.players = self.owner, self.member = register(hall, "chen"), register(hall, "dai")
        made = self.owner.api("POST", "clubs/", name="测试棋牌社")
        self.id, self.url = made["id"], f"clubs/{made['id']}/"
        self.member.api("POST", "clubs/join/", code=made["code"], greeting="你好")
        self.owner.api("POST", f"{self.url}applicants/{self.member.number}/approve/", note="老戴")
        self.owner.api("PATCH", self.url, notice="周三晚上七点")
        hall.guest().api("POST", "clubs/join/", code=made["code"], greeting="想加入")

    def cards(self):
        """A season with two cards, one of them struck out."""
        owner, url, today = self.owner, self.url, clock.today()
        days = {"starts_on": str(today - timedelta(days=1)), "ends_on": str(today + timedelta(days=30))}
        season = owner.api("POST", f"{url}seasons/", name="春季赛", **days)["id"]
        preset = owner.api("POST", f"{url}presets/", name="一局", game="niuniu", seats=2, hands=1)["id"]
        for _card in range(2):
            for player in self.players:
                player.sit(player.api("POST", f"{url}presets/{preset}/sit/")["table"])
            deal(*self.players)
            play(*self.players)
            self._leave()

        def final():
            return [card for card in owner.api("GET", f"{url}score-cards/")["results"] if card["ending"]]

        card, _other = eventually(lambda: len(cards := final()) == 2 and cards)
        owner.api("POST", f"{url}score-cards/{card['id']}/strike/", version=card["version"], reason="记错了")
        lists = ["members/", "applicants/", "presets/", "seasons/", "score-cards/", "corrections/"]
        lists += [f"standings/?season={season}", f"attendance/?season={season}"]
        return [*reads(owner, url, *(url + each for each in lists)), *reads(self.member, "clubs/")]

    def finished_tournament(self):
        url = self._dealt_tournament("上周夜赛")
        play(*self.players, choose=like_the_bot("gomoku"))
        eventually(lambda: self.owner.api("GET", url)["status"] == "finished")
        self._leave()
        return self._tournament(url)

    def tournament_in_person(self):
        """In its first round, with one of its two results."""
        url = self._planned("现场赛", in_person=True, rounds=2)
        self.owner.api("POST", f"{url}entry-list/", entries=[[{"name": name}] for name in "甲乙丙丁"])
        self.owner.api("POST", f"{url}start/")
        first, _second = eventually(lambda: self.owner.api("GET", f"{url}pairings/")["results"])
        self.owner.api("PUT", f"{url}pairings/{first['id']}/result/", points=[1, 0])
        eventually(lambda: self.owner.api("GET", f"{url}standings/")["results"][0]["score"])
        return self._tournament(url)

    def running_tournament(self):
        """Online, with a game in play."""
        url = self._dealt_tournament("本周夜赛")
        play(*self.players, choose=like_the_bot("gomoku"), moves=4)
        return sample_tables.as_left("gomoku", self.players) | {"url": url}

    def socket(self):
        path = f"/ws/v1/{self.url}"
        with self.member.hall.connect(path, self.member.headers) as socket:
            return {"path": path, "token": token_of(self.member), "first": socket.recv(30)}

    def _planned(self, name, **terms):
        terms |= {"name": name, "game": "gomoku", "system": "swiss", "club": self.id}
        return f"tournaments/{self.owner.api('POST', 'tournaments/', **terms)['id']}/"

    def _dealt_tournament(self, name):
        url = self._planned(name, rounds=1, hands=1)
        for player in self.players:
            player.api("POST", f"{url}entries/")
        self.owner.api("POST", f"{url}start/")
        for player in self.players:
            player.sit(eventually(lambda player=player: player.api("GET", url)["table"]))
        deal(*self.players)
        return url

    def _tournament(self, url):
        parts = (url + part for part in ("entries/", "pairings/", "standings/", "log/"))
        return reads(self.owner, url, *parts, without={"version"})

    def _leave(self):
        for player in self.players:
            player.send(type="leave")
            while transcripts.receive(player, 30)["type"] != "closed":
                pass
