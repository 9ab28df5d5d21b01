import gettext
import re
from pathlib import Path

import polib
import pytest

from bowang.config import translations
from games.registry import GAMES
from scripts import update_messages
from scripts.update_messages import catalogue_files, catalogue_of, conflicts
from tests.support.hall import ROOT


def write(catalogue, domain, **messages):
    path = catalogue / "zh_Hans" / "LC_MESSAGES" / f"{domain}.po"
    path.parent.mkdir(parents=True, exist_ok=True)
    entries = [polib.POEntry(msgid=english, msgstr=chinese) for english, chinese in messages.items()]
    path.write_text(update_messages.render(entries, "zh_Hans"), encoding="utf-8")
    return path


@pytest.mark.parametrize("path", catalogue_files(), ids=lambda path: str(path.relative_to(ROOT)))
def test_every_message_is_translated_with_the_same_placeholders(path):
    for entry in polib.pofile(str(path)):
        assert entry.translated(), entry.msgid
        for words in entry.msgstr_plural.values() or [entry.msgstr]:
            assert set(re.findall(r"%\(\w+\)\w", words)) == set(re.findall(r"%\(\w+\)\w", entry.msgid))


def test_no_two_catalogues_disagree():
    assert conflicts(catalogue_files()) == []


def test_a_disagreement_names_both_files(tmp_path):
    first = write(tmp_path / "first", "django", Pass="过", Bid="叫")
    second = write(tmp_path / "second", "django", Pass="不出", Bid="叫")
    scripts = write(tmp_path / "second", "djangojs", Bid="出价")
    assert conflicts([first, second, scripts]) == [f"'Pass' is '过' in {first} but '不出' in {second}"]


def test_a_message_goes_to_its_game_or_else_its_family_or_else_the_hall(tmp_path, monkeypatch):
    own, family = Path("games/rules/tricks/sheng_ji/locale"), Path("games/rules/tricks/locale")
    for folder in (own, family):
        (tmp_path / folder).mkdir(parents=True)
    monkeypatch.setattr(update_messages, "ROOT", tmp_path)
    assert catalogue_of(Path("games/bots/tricks/sheng_ji/coach.py")) == own
    assert catalogue_of(Path("static/games/tricks/sheng-ji/table.js")) == own
    assert catalogue_of(Path("templates/games/tricks/hearts/rules.html")) == family
    assert catalogue_of(Path("games/rules/tricks/__init__.py")) == family
    for source in ("static/games/common/cards.js", "games/rules/listing.py", "lobby/tricks/views.py"):
        assert catalogue_of(Path(source)) == update_messages.HALL


def test_no_game_leaves_its_messages_to_the_hall():
    for listing, _bots in GAMES.values():
        assert catalogue_of(Path("static/games", listing.folder, "table.js")) != update_messages.HALL


def test_a_script_imports_from_no_other_family_as_its_page_lacks_their_messages():
    scripts = ROOT / "static" / "games"
    for path in (ROOT / "static").rglob("*.js"):
        own = path.relative_to(scripts).parts[0] if path.is_relative_to(scripts) else "common"
        for name in re.findall(r'^[^*/\n]*from "(\.[^"]+)";', path.read_text(encoding="utf-8"), re.MULTILINE):
            if (imported := (path.parent / name).resolve()).is_relative_to(scripts):
                assert imported.relative_to(scripts).parts[0] in (own, "common"), path


def test_catalogues_are_found_where_they_lie_and_followed_as_they_change(tmp_path, monkeypatch):
    monkeypatch.setattr(translations, "HALL", hall := tmp_path / "hall")
    monkeypatch.setattr(translations, "RULES", rules := tmp_path / "rules")

    def compiled(domain):
        translations.compile_into(tmp_path / "home")
        with (tmp_path / "home" / "zh_Hans" / "LC_MESSAGES" / f"{domain}.mo").open("rb") as file:
            return list(map(gettext.GNUTranslations(file).gettext, ["Beans", "Trump", "Queen", "Stone"]))

    for domain in ("django", "djangojs"):
        write(hall, domain, Beans="豆")
        write(rules / "tricks" / "locale", domain, Trump="主", Beans="")
        game = write(rules / "tricks" / "hearts" / "locale", domain, Queen="猪", Trump="主")
        write(rules / "board" / "go" / "locale", domain, Stone="子")
    assert compiled("django") == ["豆", "主", "猪", "子"]
    assert compiled("djangojs") == ["豆", "Trump", "Queen", "Stone"]
    assert compiled("djangojs-tricks") == ["豆", "主", "猪", "Stone"]
    game.unlink()
    assert compiled("djangojs-tricks") == ["豆", "主", "Queen", "Stone"]


def test_a_page_gets_the_script_messages_of_the_hall_and_of_its_own_family(client, database):
    def script(address):
        return client.get(address, headers={"accept-language": "zh-CN"}).text

    [address] = re.findall(r'src="(/messages\.js[^"]*)"', script("/games/holdem/rules/"))
    address = address.replace("&amp;", "&")
    assert '"Easy bot"' in script(address)
    # A browser keeps it, so it is the address that says which language, and which release's.
    kept = client.get(address, headers={"accept-language": "en"})
    assert kept.text == script(address)
    assert "immutable" in kept["Cache-Control"]
    assert client.get(f"{address}0")["Cache-Control"] == "no-cache"
    assert '"%(chips)s chips in the pot"' in script(address)
    assert '"%(fans)s fan"' not in script(address)
    assert '"%(fans)s fan"' in script("/messages.js?family=mahjong")
    assert script("/messages.js?family=../%00") == script("/messages.js")
    assert '"Easy bot"' in script("/messages.js")
