"""What `{% include_cached %}` remembers, and what it never does."""

import pytest
from django.template import engines
from django.utils import translation

from accounts.models import User
from bowang.core.http import fragments

PART = "{% translate 'Lobby' %}|{{ name }}|{{ user }}|{{ csrf_token }}"


@pytest.fixture
def draw(settings, tmp_path, monkeypatch):
    (tmp_path / "part.html").write_text(PART)
    settings.TEMPLATES = [settings.TEMPLATES[0] | {"DIRS": [tmp_path]}]
    monkeypatch.setattr(fragments, "_kept", type(fragments._kept)())
    page = engines["django"].from_string('{% include_cached "part.html" name=name %}')

    def draw(name, token="t", language="en"):
        with translation.override(language):
            return page.render({"name": name, "user": "somebody", "csrf_token": token})

    return draw


def test_a_part_is_drawn_once_and_each_reader_gets_their_own_token(draw, monkeypatch):
    assert draw("<a>", token="first") == "Lobby|&lt;a&gt;||first"
    monkeypatch.setattr(fragments, "render_to_string", None)
    assert draw("<a>", token="second") == "Lobby|&lt;a&gt;||second"


def test_another_value_or_language_is_another_part(draw):
    assert [draw("a"), draw("b"), draw("a", language="zh-hans")] == ["Lobby|a||t", "Lobby|b||t", "大厅|a||t"]


def test_a_value_that_could_change_unseen_is_refused(draw):
    with pytest.raises(TypeError):
        draw(User(pk=1))


def test_the_least_recently_used_is_forgotten(draw, monkeypatch):
    monkeypatch.setattr(fragments, "MOST_KEPT", 2)
    for name in "abac":
        draw(name)
    assert [html.split("|")[1] for html in fragments._kept.values()] == ["a", "c"]
