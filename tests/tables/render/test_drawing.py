"""A part is a value and one template, and what is drawn is remembered."""

from django.utils import translation

from games.tables.render import cards, drawing, parts
from games.tables.render.drawing import draw
from games.tables.wording.sentences import fill
from games.tables.wording.voice import name_tag


def test_a_part_is_remembered_for_each_language_apart():
    drawn = {}
    for language in ("en", "de", "en"):
        with translation.override(language):
            html = draw(parts.Pond(31, ""))
        assert html is drawn.setdefault(language, html)
    assert ("Pond: 31" in drawn["en"], "Teich: 31" in drawn["de"]) == (True, True)


def test_parts_of_two_kinds_with_equal_fields_are_not_taken_for_each_other():
    assert cards.Card("7") == cards.Chip("7")
    assert 'class="card"' in draw(cards.Card("7"))
    assert 'class="chip"' in draw(cards.Chip("7"))


def test_a_part_in_constant_use_outlasts_a_stream_of_names_and_the_rest_are_forgotten():
    shared, first = draw(parts.Pond(7, "")), draw(parts.Prompt(awaited="First"))
    for number in range(drawing.PARTS_KEPT):
        draw(parts.Prompt(awaited=f"Name {number}"))
        assert draw(parts.Pond(7, "")) is shared
    assert draw(parts.Prompt(awaited="First")) is not first


def test_a_sentence_escapes_every_word_that_is_not_html_already():
    said = fill("{name} has {ranks}", name=name_tag("<i>"), ranks="<b>")
    assert said == '<bdi class="name" translate="no">&lt;i&gt;</bdi> has &lt;b&gt;'
