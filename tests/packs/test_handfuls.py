from dataclasses import replace
from itertools import pairwise
from math import ceil
from random import Random

import pytest

from games.engine.rules import Rules
from games.packs import built_in
from games.packs.handfuls import LOOK_BACK, handful, handful_size
from games.packs.pack import CardSet, Face, Pack
from games.players.language_names import LANGUAGES
from tests.tables.packs import PACKS


def pack_of(sets, faces=1, letters=5):
    words = (
        tuple(Face(f"{n}{f}".ljust(letters, "o")) for f in "abcd"[:faces]) for n in range(sets)
    )
    return Pack("k", "Words", "en", tuple(map(CardSet, words)))


@pytest.mark.parametrize(
    ("pack", "size"),
    [
        (pack_of(4), 4),
        (pack_of(12, letters=10), 12),
        (pack_of(40), 13),
        (pack_of(40, letters=20), 8),
        (pack_of(40, letters=40), 4),
        (pack_of(40, faces=4), 7),
        (pack_of(40, faces=4, letters=40), 4),
        (PACKS["chinese-4"], 12),
        (replace(pack_of(4), sets=pack_of(12).sets + pack_of(1, letters=40).sets), 13),
        *((built_in.find("happy-families", language), 7) for language in LANGUAGES),
    ],
)
def test_a_game_uses_as_many_sets_as_a_hand_can_show(pack, size):
    assert len(handful(pack).sets) == size


@pytest.mark.parametrize(
    "pack", [pack_of(14), pack_of(26), pack_of(8, faces=4), pack_of(200, letters=40)]
)
def test_each_game_has_another_handful_and_all_are_dealt_as_soon_as_they_can_be(pack):
    chance, games = Random(1), []
    needed = ceil(len(pack.sets) / handful_size(pack))
    for _ in range(2 * needed + 4):
        games.append(handful(pack, games[-LOOK_BACK:], chance))
    assert needed <= LOOK_BACK
    assert {each for game in games[:needed] for each in game.sets} == set(pack.sets)
    assert {each for game in games[-needed - 1 :] for each in game.sets} == set(pack.sets)
    assert all(one != other for one, other in pairwise(games))
    assert len(set(games[:3])) == 3


def test_a_handful_of_partners_with_only_single_words_is_pairs():
    partners = CardSet((Face("hot"), Face("cold")))
    pack = Pack("k", "Words", "en", (*pack_of(13).sets, partners))
    singles = handful(pack, [Pack("k", sets=(partners,))])
    assert singles.rules(pack_of(5, faces=2).rules()) == Rules(book_size=2)
