from pathlib import Path
from string import ascii_lowercase
from xml.etree import ElementTree

import pytest
from django.utils import translation

from games.packs import built_in
from games.packs.pack import CREATURES, NUMBERS, CardSet, Face, Pack
from games.players.language_names import LANGUAGES
from tests.server import ROOT

ART = Path(ROOT, "gofish_site/static/art/packs")
EVERY_PACK = [version for pack in built_in.offered("en") for _, version in built_in.versions(pack)]

# Stored games hold these names. Add to them, and never take one away.
RELEASED_ART = {
    "families": """cow sheep hen horse lion elephant giraffe monkey apple banana pear strawberry
        car train boat plane hat dress sock t-shirt sun moon cloud rainbow ball teddy drum robot""",
    "shapes": """red-heart blue-square yellow-star green-triangle orange-circle purple-diamond
        pink-oval brown-rectangle black-arrow white-hexagon""",
    "ten-frames": " ".join(f"dots-{n}" for n in range(11)),
    "letters": " ".join(
        f"big-{letter} small-{letter}"
        for letter in [*ascii_lowercase, "n-tilde", "a-umlaut", "o-umlaut", "u-umlaut"]
    ),
}


def faces_in(pack):
    return [face for each in pack.sets for face in each.faces]


def words_of(key):
    return [[face.words for face in each.faces] for each in built_in.find(key, "en").sets]


def symbols_in(file):
    root = ElementTree.parse(ART / f"{file}.svg")
    return {symbol.get("id"): symbol for symbol in root.findall("{*}symbol")}


def test_every_picture_that_a_game_may_have_stored_is_still_drawn():
    released = {f"{file}#{name}" for file, names in RELEASED_ART.items() for name in names.split()}
    drawn = {f"{file}#{name}" for file in RELEASED_ART for name in symbols_in(file)}
    named = {face.art for pack in EVERY_PACK for face in faces_in(pack) if face.art}
    assert named <= released <= drawn


def test_each_file_of_art_has_all_the_parts_that_it_uses():
    for path in ART.rglob("*.svg"):
        root = ElementTree.parse(path)
        ids = {f"#{element.get('id')}" for element in root.iter()}
        assert {use.get("href") for use in root.findall(".//{*}use")} <= ids, path


def test_a_ten_frame_has_as_many_dots_as_its_card_says():
    frames = symbols_in("ten-frames")
    for face in faces_in(built_in.find("make-ten", "en")):
        drawing = ElementTree.tostring(frames[face.art.partition("#")[2]], "unicode")
        assert drawing.count("v.01") == int(face.words)


def test_no_two_faces_of_a_pack_read_or_look_alike_in_any_language():
    assert len(EVERY_PACK) == 4 * len(LANGUAGES) + 5
    for pack in EVERY_PACK:
        faces = faces_in(pack)
        # Without case, since a voice has none.
        assert len({face.words.casefold() for face in faces} - {""}) == len(faces), pack.key
        assert len({face.art or face.words for face in faces}) == len(faces), pack.key


def test_every_pack_is_found_by_its_key_and_is_built_only_once():
    for pack in EVERY_PACK:
        assert built_in.find(pack.key, "de") is pack
        assert Pack.from_text(pack.to_text()) == pack


def test_a_key_names_the_language_of_the_cards_and_a_bare_one_takes_the_readers():
    with translation.override("de"):
        spanish, french = (built_in.find(k, "fr") for k in ("happy-families.es", "happy-families"))
    assert (spanish.language, spanish.sets[0].name) == ("es", "Granja")
    assert (french.key, french.sets[0].faces[0].words) == ("happy-families.fr", "vache")
    assert built_in.find("first-words-2", "fr").language == "en"


@pytest.mark.parametrize("key", ["", ".es", "first-words-6", "snap.en"])
def test_an_unknown_key_finds_nothing(key):
    assert built_in.find(key, "en") is None


def test_a_chooser_is_offered_one_version_of_each_pack():
    offered = built_in.offered("es")
    assert offered[:2] == [NUMBERS, CREATURES]
    assert [pack.key for pack in offered[2:]] == [
        *("happy-families.es", "colours-and-shapes.es", "make-ten.es", "letters.es"),
        "first-words-1",
    ]
    assert [label for label, _ in built_in.versions(offered[-1])][::4] == ["Level 1", "Level 5"]
    assert built_in.versions(Pack("mine", "Mine", "en", (CardSet((Face("a"),)),))) == []


def test_partners_in_make_ten_add_up_to_ten():
    assert words_of("make-ten") == [[str(n), str(10 - n)] for n in range(5)] + [["5"]]


def test_happy_families_is_seven_named_families_of_four():
    pack = built_in.find("happy-families", "en")
    rules = pack.rules()
    assert (rules.ranks, rules.book_size, rules.named) == (7, 4, True)
    assert len({each.name for each in pack.sets if len(each.faces) == 4}) == 7


def test_each_language_has_its_own_alphabet():
    sizes = {language: len(words_of(f"letters.{language}")) for language in LANGUAGES}
    assert sizes == {"en": 26, "es": 27, "fr": 26, "de": 29, "pt-br": 26, "zh-hans": 26, "ar": 28}
    assert words_of("letters.es")[14] == ["Ñ mayúscula", "ñ minúscula"]
    assert words_of("letters.ar")[:2] == [["ا", "ـا"], ["ب", "بـ"]]


def test_the_levels_of_first_words_are_the_220_of_the_dolch_list():
    levels = [words_of(f"first-words-{level}") for level in range(1, 6)]
    assert [len(level) for level in levels] == [40, 52, 41, 46, 41]
    assert len({word for level in levels for (word,) in level}) == 220
