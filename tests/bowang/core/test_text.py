import sys
import unicodedata

import pytest
import regex
from hypothesis import given, settings, strategies

from bowang.core import text

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)
EVERY_CHARACTER = "".join(map(chr, range(sys.maxunicode + 1)))
IGNORABLE = regex.findall(r"\p{Default_Ignorable_Code_Point}", EVERY_CHARACTER)
BLANKS = "\ufe0f\u034f\u200d\u200c\u200b\u3164\u2800\u180b\u17b4\u00ad\U000e0067\U000e007f\U000e0100\u3000 \n"
REAL = [
    "👨\u200d👩\u200d👧\u200d👦",
    "❤\ufe0f\u200d🔥",
    "🏳\ufe0f\u200d🌈",
    "🧑🏽\u200d⚕\ufe0f",
    "1\ufe0f\u20e3",
    "🀄\ufe0f",
    "🇨🇳",
    "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    "می\u200cخواهم",
    "क्\u200dष क्\u200cष",
    "അവന്\u200d",
    "ශ්\u200dරී",
    "葛\U000e0100城",
    "ᠬᠠᠷ\u180eᠠ",
    "བོད་ཡིག",
    "Nguyễn 老王（２号）",
]
typed = strategies.lists(
    strategies.sampled_from([*BLANKS, *REAL, "\u0301", "ﷺ", "\u202e"]) | strategies.characters()
).map("".join)


def test_no_character_that_unicode_calls_ignorable_is_a_text():
    assert len(IGNORABLE) > 4000
    assert not [each for each in IGNORABLE if text.one_line(each * 2) or text.folded(each) or text.code(each)]


@SEEDED
@given(strategies.text(BLANKS + "\u0301"))
def test_nor_is_any_mixture_of_blanks_and_bare_accents(blanks):
    assert text.one_line(blanks) == text.lines(blanks) == text.folded(blanks) == text.code(blanks) == ""


@pytest.mark.parametrize("real", REAL)
def test_emoji_and_joiners_in_words_survive(real):
    assert text.one_line(real) == real
    assert text.one_line(f"\u200d\ufe0f {real} \u034f好 \u200c") == f"{real} 好"


def test_a_name_cannot_be_padded_with_what_is_not_drawn():
    assert text.one_line("王" + "\ufe0f" * 9 + "\U000e0067" * 9 + "\u200d") == "王\ufe0f"
    assert text.folded("Ｌ\u034fi\ufe0fn") == "lin"


@SEEDED
@given(typed)
def test_a_line_is_clean_and_cleaning_it_again_changes_nothing(anything):
    line = text.one_line(anything)
    assert text.one_line(line) == line
    assert line == " ".join(line.split())
    assert not {"Cc", "Cs", "Co"} & set(map(unicodedata.category, line))
    assert not regex.search(r"\p{Bidi_Control}", line)


def test_a_rooms_password_is_read_as_it_was_hashed():
    assert text.code(" Ｔea-❤\ufe0f\u200b ") == "tea❤\ufe0f"


@pytest.mark.parametrize("clean", [text.one_line, text.lines, text.folded, text.code])
def test_nothing_long_is_read_or_made(clean):
    assert len(clean("ﷺ" * 60_000)) <= text.MOST_READ
    assert len(clean("x" + "\u0301\u0316" * 30_000)) == 31
