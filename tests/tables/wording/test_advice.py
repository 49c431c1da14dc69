"""Hint and the look back's lessons, where a question names one card."""

from dataclasses import replace

import pytest
from django.utils.html import strip_tags

from games.computers.hint import Hint, PassedOver
from games.computers.reasons import (
    AskedForIt,
    AskedForItsPartner,
    CouldLoseThem,
    GoodGuess,
    KeepsItSecret,
    WasGivenIt,
)
from games.engine.moves import Ask
from games.engine.rules import Rules
from games.packs.pack import NUMBERS, CardSet, Face, Pack
from games.tables.wording.advice import advice
from tests.tables.wording.test_every_rule import voice_for

FOURS, PARTNERS = Rules(named=True), Rules(book_size=2, named=True)
ASK = Ask(0, 1, "AD")


def pack_of(*words):
    return Pack("mine", "Mine", "en", (CardSet(tuple(map(Face, words))),) * 4)


def said(hint, pack=NUMBERS, rules=FOURS):
    return strip_tags(advice(hint, voice_for(3, rules.pairs, pack), rules))


@pytest.mark.parametrize(
    ("rules", "reason", "words"),
    [
        (PARTNERS, AskedForItsPartner(1), "Bo asked for its partner."),
        (FOURS, AskedForItsPartner(1), "Bo could not have asked for that set without it."),
        (FOURS, WasGivenIt(1, 0, 1), "Bo won that card and still has it."),
        (FOURS, GoodGuess(0.3, 2), "About 3 chances in 10. You have two that go with it."),
        (FOURS, GoodGuess(0.3, 3), "About 3 chances in 10. That card would make a book."),
        (PARTNERS, GoodGuess(0.3, 2), "About 3 chances in 10. That card would make a pair."),
    ],
)
def test_a_hint_names_the_card_and_gives_its_reason_in_the_singular(rules, reason, words):
    pack = pack_of("salt", "sheep") if rules.pairs else pack_of("salt", "sheep", "an", "7")
    assert said(Hint(ASK, reason, None), pack, rules) == f"Ask Bo for “sheep”. {words}"


def test_a_word_whose_cards_are_all_alike_is_not_called_some_or_them():
    hint = Hint(replace(ASK, face="A"), AskedForIt(1), None)
    words = said(hint, pack_of("the"), Rules(book_size=2))
    assert words == "Ask Bo for “the”. Bo asked for that card and still has one."


@pytest.mark.parametrize(
    ("why", "words"),
    [
        (KeepsItSecret(), "asking would give your secret away"),
        (CouldLoseThem(2, 2), "you might not keep that card"),
    ],
)
def test_a_sure_card_that_is_passed_over_is_named(why, words):
    passed = PassedOver(Ask(0, 2, "7H"), WasGivenIt(1, 1, 1), why)
    told = said(Hint(ASK, GoodGuess(0.5, 1), passed))
    assert told.endswith(f"Cy has the 7 of hearts, but {words}.")


def test_a_typed_word_stays_text_in_a_hint():
    voice = voice_for(3, True, pack_of("a", "<i>{name}"))
    assert "&lt;i&gt;{name}" in advice(Hint(ASK, AskedForItsPartner(1), None), voice, PARTNERS)
