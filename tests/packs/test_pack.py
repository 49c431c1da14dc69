import pytest

from games.engine.rules import Rules
from games.packs.pack import NUMBERS, CardSet, Face, Pack


def pack_of(*lines):
    sets = tuple(CardSet(tuple(map(Face, line.split()))) for line in lines)
    return Pack("key", "Title", "en", sets)


WORDS = pack_of("said", "was", "they", "come", "saw")
PARTNERS = pack_of("1 9", "2 8", "5", "3 7")
FAMILIES = pack_of("a b c d", "e f g h", "i j k l", "m n o p")


def test_a_pack_settles_its_rules_and_leaves_the_others():
    chosen = Rules(refill=5)
    assert NUMBERS.rules(chosen) == chosen
    assert WORDS.rules(chosen) == Rules(book_size=2, ranks=5, refill=5)
    assert PARTNERS.rules() == Rules(book_size=2, ranks=4, named=True, alike=("3",))
    assert FAMILIES.rules(Rules(book_size=2)) == Rules(ranks=4, named=True)


@pytest.mark.parametrize("pack", [WORDS, PARTNERS, FAMILIES])
def test_cards_look_alike_exactly_when_one_question_names_both(pack):
    rules = pack.rules()
    for card in rules.pack:
        assert pack.face_of(card) == pack.face_of(rules.face_of(card))
        for other in rules.pack:
            same_question = rules.face_of(card) == rules.face_of(other)
            assert (pack.face_of(card) == pack.face_of(other)) == same_question


@pytest.mark.parametrize("pack", [NUMBERS, PARTNERS])
def test_a_pack_is_read_back_as_it_was_stored(pack):
    assert Pack.from_text(pack.to_text()) == pack
