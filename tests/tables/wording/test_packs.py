"""What is asked, answered and told about a pack's cards."""

from dataclasses import replace
from random import Random

import pytest
from bs4 import BeautifulSoup
from django.utils import translation

from games.engine.events import Asked, Booked
from games.engine.moves import Draw
from games.engine.rules import Rules
from games.packs.pack import CREATURES, NUMBERS, CardSet, Face, Pack
from games.players.language_names import LANGUAGES
from games.players.viewer import Viewer
from games.tables.play import turns
from games.tables.render.lookback import LookBack
from games.tables.render.scene import Scene
from games.tables.wording import talk
from games.tables.wording.story import story
from games.tables.wording.voice import Voice
from tests.tables.render.test_secrecy import table_with

AWKWARD = ("<b>", "{name}", "%s", "قطة", "a & b", "___", "{", "What?")


def pack_of(*sets, language="en", name="", **lines):
    """Each set is its words, with commas. It is made up to four sets."""
    sets += ("w", "x", "y")[len(sets) - 1 :]
    made = (CardSet(tuple(map(Face, each.split(","))), name) for each in sets)
    return Pack("own", "Own", language, tuple(made), **lines)


def voice_of(pack, language="en", seats=2, pairs=None):
    pairs = pack.faces_in_a_set < 4 if pairs is None else pairs
    return Voice(("Ann", "Bo", "Cy")[:seats], ("fox",) * seats, 0, pack, pairs, language)


def read(html):
    return BeautifulSoup(f"<p>{html}</p>", "html.parser").p


def asked(pack, face="A", **reader):
    return read(talk.question_for(voice_of(pack, **reader), 1, face))


def answered(pack, given=(), fishes=True):
    return read(talk.answer(voice_of(pack), Asked(0, 1, "A", given), number=0, fishes=fishes))


@pytest.mark.parametrize(
    ("language", "word", "question"),
    [
        ("en", "said", "Bo, do you have “said”?"),
        ("en", "7", "Bo, do you have 7?"),
        ("es", "gato", "Bo, ¿tienes «gato»?"),
        ("fr", "eau", "Bo, as-tu « eau » ?"),
        ("de", "Hund", "Bo, hast du „Hund“?"),
        ("pt-br", "gato", "Bo, você tem “gato”?"),
        ("zh-hans", "猫", "Bo，你有“猫”吗？"),
        ("ar", "قطة", "يا Bo، هل معك «قطة»؟"),
        ("it", "gatto", "gatto?"),
        ("fa", "گربه", "گربه؟"),
    ],
)
def test_the_question_is_in_the_packs_language_for_every_reader(language, word, question):
    for reader in LANGUAGES:
        line = asked(pack_of(word, language=language), language=reader)
        assert " ".join(line.text.split()) == question
        if reader != language:
            direction = "rtl" if language in ("ar", "fa") else "ltr"
            assert (line.span["lang"].lower(), line.span["dir"]) == (language, direction)


def test_answers_are_in_the_packs_language_or_without_a_catalogue_the_readers():
    spanish, italian = pack_of("gato", language="es"), pack_of("gatto", language="it")
    assert str(answered(spanish).span) == '<span dir="ltr" lang="es">¡A pescar!</span>'
    assert answered(spanish, ("AC",)).text.startswith("Sí, ")
    assert answered(spanish, fishes=False).text == "Lo siento, no tengo."
    assert str(answered(italian)) == "<p>Go fish!</p>"


def test_a_makers_question_and_answers_replace_the_ready_made_ones():
    pack = pack_of("cats", question="Do you like ___?", yes="I love ___!", no="No, I don’t.")
    assert asked(pack).text == "Do you like cats?"
    assert asked(pack, seats=3).text == "Bo… Do you like cats?"
    assert (answered(pack, ("AC",)).text, answered(pack).text) == ("I love cats!", "No, I don’t.")
    assert read(talk.none_to_give(voice_of(pack), fishes=True)).text == "No, I don’t."
    assert answered(replace(pack, yes=""), ("AC",)).text == "Yes! Here you are."


@pytest.mark.parametrize("word", AWKWARD)
def test_typed_words_stay_text_in_a_makers_lines(word):
    pack = pack_of(word, question="<b> {name} %s {0} ___?", yes="<i>{count}", no="{ %(x)s &amp;")
    lines = [asked(pack, seats=3), answered(pack, ("AC",)), answered(pack)]
    assert [line.text for line in lines] == [
        f"Bo… <b> {{name}} %s {{0}} {word}?",
        pack.yes,
        pack.no,
    ]
    assert not any(line.select("b, i") for line in lines)


@pytest.mark.parametrize(
    ("pack", "pairs", "face", "language", "question"),
    [
        (NUMBERS, False, "7", "en", "Bo, do you have any 7s?"),
        (NUMBERS, False, "7C", "en", "Bo, do you have the 7 of clubs?"),
        (NUMBERS, True, "7D", "en", "Bo, do you have a red 7?"),
        (NUMBERS, True, "QC", "es", "Bo, ¿tienes una reina negra?"),
        (CREATURES, False, "6H", "en", "Bo, do you have the crab of hearts?"),
        (CREATURES, True, "4D", "es", "Bo, ¿tienes una tortuga roja?"),
    ],
)
def test_ordinary_cards_are_asked_for_in_the_readers_language(
    pack, pairs, face, language, question
):
    assert asked(pack, face, language=language, pairs=pairs).text == question


@pytest.mark.parametrize(
    ("pack", "told"),
    [
        (pack_of("3,7"), "You made a pair: 3 and 7!"),
        (pack_of("5", "3,7"), "You made a pair: 5 and 5!"),
        (pack_of("cat"), "You made a pair: “cat”!"),
        (pack_of("cow,hen,pig,ox", name="Farm"), "You made a family: “Farm”!"),
        (pack_of("cow,hen,pig,ox"), "You made a family: “cow”, “hen”, “pig” and “ox”!"),
    ],
)
def test_a_book_is_told_by_its_faces_or_its_familys_name(pack, told):
    rules = pack.rules()
    view = table_with(rules.pack, 2, rules, []).game.view(0)
    view = replace(view, log=(Booked(0, "A", ()),), books=(("A",), ()))
    assert [read(line.text).text for line in story(view, voice_of(pack))] == [told]


def test_a_number_on_a_card_cannot_be_taken_for_a_count():
    assert read(voice_of(pack_of("3,7")).ranks("AD")).text == "“7”"


def test_a_voice_is_told_what_to_say_for_a_picture_and_for_a_letters_case():
    pictured = replace(pack_of("a", language="es"), sets=(CardSet((Face(emoji="🐱"),)),) * 4)
    picture = asked(pictured).select_one(".called")
    assert (picture.text, picture["data-say"]) == ("🐱", "esta carta")
    said = [asked(pack_of("A,a"), face).select_one(".called")["data-say"] for face in ("AC", "AD")]
    assert said == ["capital A", "small A"]


def test_faces_with_the_same_words_are_told_apart_by_their_emoji():
    bats = replace(pack_of("a"), sets=(CardSet((Face("bat", "🦇"), Face("bat", "🏏"))),) * 4)
    assert asked(bats, "AD").text == "Bo, do you have “🏏 bat”?"


def test_packs_with_one_key_and_one_hash_keep_their_own_words():
    packs = pack_of("mine"), pack_of("yours")
    for pack in packs:
        vars(pack)["digest"] = 1
    assert [asked(pack).select_one(".called").text for pack in packs] == ["mine", "yours"]


KINDS = {
    "words": (pack_of(*AWKWARD[:4]), Rules()),
    "partners": (pack_of("<b>,{name}", "%s,قطة", "{,___", "5"), Rules()),
    "families": (pack_of(*["<b>,{name},%s,قطة"] * 4, name="<b>{"), Rules()),
    "numbers": (NUMBERS, Rules(named=True, ranks=4)),
    "creatures": (CREATURES, Rules(named=True, ranks=4, book_size=2)),
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", KINDS)
def test_history_and_the_look_back_name_each_face_asked_for_as_text(kind, language):
    pack, chosen = KINDS[kind]
    rules, randomness = pack.rules(chosen), Random(kind)
    state = table_with(rules.shuffled_pack(randomness), 2, rules, [])
    state = replace(state, setup=replace(state.setup, pack=pack))
    while not state.over:
        game = state.game
        asks = game.view(game.turn).legal_asks
        state = turns.played(state, randomness.choice(asks or [Draw(game.turn)]))
    with translation.override(language):
        scene = Scene.of(state, Viewer(1))
        voice, past, end = scene.voice, LookBack.at(state, scene, {}), state.game.view(0)
        told = [line.text for line, _credit in past.credits.story(end)]
        told += [each.words for each in past.highlights()]
        for note in past.coaching(gentle=False).notes:
            told += [note.asked, *note.slipped, *note.luck, note.sharps_choice, *note.why]
        for step, question in enumerate(end.questions):
            assert voice.ranks(question.face) in past.what_follows(step)[0]
            wanted = [stack["wanted"] for stack in past.hands(step)[question.target]["stacks"]]
            assert any(wanted) == bool(question.given)
    assert not read(" ".join(told)).select("b")
