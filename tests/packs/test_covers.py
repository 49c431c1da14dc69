import gzip
import re

import pytest
from django.utils import translation

from games.packs import built_in, covers
from games.packs.pack import CREATURES, NUMBERS, CardSet, Face, Pack
from tests.packs.test_built_in import ART, EVERY_PACK


def own(*faces):
    return Pack("abcdef", "Week 3", "en", tuple(CardSet((face,)) for face in faces))


def file_of(pack):
    return ART / "covers" / re.search(r'covers/(.*?)"', covers.cover(pack))[1]


@pytest.mark.parametrize(
    ("key", "title"),
    [
        ("creatures", "Teichtiere"),
        ("happy-families", "Quartett"),
        ("happy-families.es", "Quartett (Español)"),
        ("letters.ar", "Arabische Buchstaben (العربية)"),
        ("first-words-2", "Englische Wörter 2"),
    ],
)
def test_a_title_is_in_the_readers_language_and_names_any_other(key, title):
    with translation.override("de"):
        assert covers.title(built_in.find(key, "de")) == title
        assert covers.title(own(Face("cat"))) == "Week 3"


def test_every_built_in_pack_has_a_cover():
    for pack in (NUMBERS, CREATURES, *EVERY_PACK):
        assert file_of(pack).is_file()


def test_a_choosers_covers_are_lazy_and_are_small_for_browsers_that_fetch_them_anyway():
    offered = built_in.offered("en")
    assert all('loading="lazy"' in covers.cover(pack) for pack in offered)
    assert sum(len(gzip.compress(file_of(pack).read_bytes())) for pack in offered) < 6000


@pytest.mark.parametrize(
    ("faces", "shown"),
    [
        ([Face("cat"), Face("dog", "🐶")], "🐶"),
        ([Face("cat"), Face("dog")], "cat"),
        ([Face("<b>&")], "&lt;b&gt;&amp;"),
        ([Face("the longest of them all")], "the longest…"),
        ([Face("कि" * 13)], "कि" * 11 + "…"),
    ],
)
def test_the_cover_of_somebodys_own_pack_is_its_first_emoji_or_word_as_text(faces, shown):
    assert f">{shown}</text>" in covers.cover(own(*faces))
