"""Checks of what the coach says of each question, and of the table that it draws.

Sharp's choice and its odds are the site's own. All else is worked out here from the record.
"""

import re

from tests.claims.ending import has_secrets, should_have_skill
from tests.claims.facts import RANKS, rank_of
from tests.claims.highlights import last_asked
from tests.claims.reading import claim, no_claim

no_claim(
    *("How you played", "Your questions", "Lessons", "See the table", "What came of it"),
    *("Try again from here", "The lesson that would have helped most"),
    "Judged only by what you could know at the time.",
    "Face up: the cards you could have remembered or worked out.",
)
LESSONS = {
    "Listen and remember": "Next time, (check|ask whoever|ask for something)",
    "Keep your secrets": "Next time, ask again",
    "Wait for the whole book": "Next time, (wait|guess first)",
}
MARKS = {"Best question": "best", "Good question": "good", "A slip": "slip"}


def own(said):
    return said.question.target, said.question.face


def sharps(said):
    """The question that the note says Sharp would have asked, if Sharp would have."""
    question, reader = said.question, said.reader
    text = said.within("[data-question]").select_one("[data-sharp]").text
    best = reader.sharps[question.index]
    if text == "Sharp would have asked the same.":
        return own(said) if own(said) in best else None
    who, cards = re.fullmatch(r"Sharp would have asked (.+?) for (.+)\.", text).groups()
    named = (each for each in best if names(said, each, who, cards))
    return next(named, None) if own(said) not in best else None


def names(said, choice, who=None, cards=None):
    target, face = choice
    is_who = who is None or said.reader.sat(who, target, said.question.index)
    return is_who and (cards is None or said.reader.calls(cards, face))


def hits(said, choice):
    return said.game.holds(said.question, *choice)


def held(said, choice):
    hand = said.question.hands[said.question.seat]
    return sum(rank_of(card) == rank_of(choice[1]) for card in hand)


def was_shown(said, choice):
    return choice[1] in said.question.shown[said.question.seat]


def mark(said):
    return said.within("[data-question]")["data-mark"]


def chances(said):
    """The percentages given for the reader's question and for Sharp's, or None where gentle."""
    row, sure = said.within("[data-question]"), {"Sure to hit": 100, "Sure to miss": 0}
    texts = [each.text for each in row.select("[data-chance], [data-sharps-chance]")]
    found = [sure[text] if text in sure else int(text.partition("%")[0]) for text in texts]
    return (found[0], found[-1]) if found else (None, None)


@claim("How the game went")
def watched(said):
    return said.reader.seat is None


@claim("{n} best", "{n} good", "{n} slip{s}")
def counted(said, count):
    kind = said.within("[data-marks]")["data-marks"]
    rows = said.within("#questions").select(f"[data-mark={kind}]")
    return kind in said.text and count == len(rows)


@claim(*LESSONS)
def lesson(said):
    return re.search(LESSONS[said.text], said.within("#questions").text)


def chance_is_true(said, text, choice):
    if text in ("Sure to hit", "Sure to miss"):
        return hits(said, choice) == (text == "Sure to hit")
    plainly_sure = choice in said.game.plainly_sure(said.question)
    return 1 <= int(text.removesuffix("% chance")) <= 99 and not plainly_sure


@claim("Best question", "Good question", "Something to spot", *(f"{m} · {{text}}" for m in MARKS))
def marked(said, chance=None):
    called, reader = said.text.partition(" · ")[0], said.reader
    is_best = own(said) in reader.sharps[said.question.index]
    return (
        said.question in reader.own_questions
        and MARKS.get(called, "spot") == mark(said)
        and is_best == (called == "Best question")
        and bool(chance) == should_have_skill(reader)
        and (not chance or chance_is_true(said, chance, own(said)))
    )


@claim("Sure to hit", "Sure to miss", "{n}% chance")
def sharps_chance(said, _percent=None):
    return chance_is_true(said, said.text, sharps(said))


@claim("Sharp would have asked the same.", "Sharp would have asked {who} for {cards}.")
def sharps_choice(said, *_):
    return sharps(said)


@claim(
    "{who} had asked for {cards}, and you can only ask for what you hold.",
    "Everyone had seen {who} win {cards}.",
    "Everyone had seen {who} fish {cards} out of the pond.",
)
def seen(said, who, cards):
    choice = sharps(said)
    earlier = last_asked(said, *choice)
    how = earlier.cards if " win " in said.text else earlier.lucky if "pond" in said.text else True
    return names(said, choice, who, cards) and how and hits(said, choice)


@claim("{who} had asked for a card that goes with it, and so had to hold it.")
def partner(said, who):
    choice = target, face = sharps(said)
    others = said.game.faces_of(rank_of(face)) - {face}
    asked = any(last_asked(said, target, other) for other in others)
    return names(said, choice, who) and asked and hits(said, choice)


@claim("{who} had to have {cards}: there was no room anywhere else.")
def nowhere_else(said, who, cards):
    return names(said, sharps(said), who, cards) and hits(said, sharps(said))


@claim("So a pair was there for the taking.")
def sure_pair(said):
    return said.game.pairs and hits(said, sharps(said))


@claim("You could know where all four were, so you could win them all.")
def sure_book(said):
    in_hands = [rank_of(card) for hand in said.question.hands for card in hand]
    return not said.game.pairs and in_hands.count(rank_of(sharps(said)[1])) == 4


@claim("With so little left in the pond, there was no need to wait.")
def last_cards(said):
    return has_secrets(said.game) and said.question.pond <= 4


@claim("Everyone already knew that you had {cards}, so it gave no secret away.")
def nothing_new(said, cards):
    return names(said, sharps(said), cards=cards) and was_shown(said, sharps(said))


@claim("It could not hit, but it earned a card from the pond.")
def a_draw(said):
    return said.question.pond and not hits(said, sharps(said))


@claim(
    "You had three of the four, so you needed only one more.", "You had two of the four already."
)
def builds(said):
    return not said.game.pairs and held(said, sharps(said)) == (3 if "three" in said.text else 2)


@claim("No question had a better chance.", "No question was sure to hit, so it was worth a try.")
def a_guess(said):
    mine, best = chances(said)
    beaten = "better" in said.text and mine is not None and mine > best
    return not said.game.plainly_sure(said.question) and mine != 100 and not beaten


@claim("The card you knew of could wait, and a guess might find one more.")
def could_wait(said):
    catches = [each for each in said.game.choices(said.question) if hits(said, each)]
    plain = said.game.plainly_sure(said.question)
    return catches and not said.game.pairs and all(held(said, each) < 3 for each in plain)


@claim(
    "You could have known who had a card that you needed.",
    "Next time, check who has asked for or won the cards that you need.",
)
def left_a_catch(said):
    mine, best = chances(said)
    return mark(said) == "slip" and mine < best == 100 and hits(said, sharps(said))


@claim(
    "{who} was asked for {cards} earlier, and drew no card after.",
    "{who} was asked for {cards} earlier, and drew just {n} card{s} after.",
)
def asked_before(said, who, cards, count=0):
    question = said.question
    earlier = said.game.questions[: question.number]
    last = [each for each in earlier if (each.target, each.face) == own(said)][-1]
    since = said.game.moves[last.index : question.index]
    drawn = sum(len(move.cards) for move in since if move.why and move.seat == question.target)
    return names(said, own(said), who, cards) and drawn == count


@claim("{who} was asked for {cards} earlier, and nothing drawn after could match.")
def drew_in_vain(said, who, cards):
    drew = any(asked_before(said, who, cards, count) for count in range(1, 52))
    return drew and not hits(said, own(said))


@claim("From the questions so far, {who} could not have had {cards}.")
def could_not_hit(said, who, cards):
    return names(said, own(said), who, cards) and not hits(said, own(said))


@claim(
    "Another question was much likelier to hit.",
    "Next time, ask whoever has the most cards that could be the one you need.",
    "Next time, ask for something that this player has not been asked for lately.",
)
def long_shot(said):
    mine, best = chances(said)
    hopeless = mine == 0 < best and "Next" in said.text
    if "Next" in said.text and ("this player" in said.text) != (own(said)[0] == sharps(said)[0]):
        return False
    return mark(said) == "slip" and (hopeless or best - mine >= 24)


def gave_a_secret_away(said):
    early = has_secrets(said.game) and said.question.pond > 4
    return early and mark(said) == "slip" and not was_shown(said, own(said))


@claim(
    "That told everyone that you had {cards}.",
    "Anyone who held or drew another could then take yours.",
)
def told(said, cards=None):
    return gave_a_secret_away(said) and names(said, own(said), cards=cards)


@claim("Next time, ask again for what everyone knows you hold.")
def ask_again(said):
    return gave_a_secret_away(said) and was_shown(said, sharps(said))


@claim(
    "Next time, wait until you know where all four are.",
    "Next time, guess first, and save the card you know of until it makes a book.",
)
def too_soon(said):
    caught_early = told(said) and said.question.cards and held(said, own(said)) < 3
    return caught_early and ("guess" in said.text) != was_shown(said, sharps(said))


@claim("You could know of only {n} of the four, so a book was not certain.")
def too_few_known(said, count):
    question = said.question
    in_hands = sum(rank_of(card) == question.face for hand in question.hands for card in hand)
    seen = sum(face == question.face for _target, face in said.game.plainly_sure(question))
    return told(said) and held(said, own(said)) + max(seen, 1) <= count <= min(in_hands, 3)


@claim("It made a book, but that was luck.")
def lucky_book(said):
    return mark(said) == "slip" and said.question.cards and said.question.made_book


@claim("Your question gave no secret away.")
def kept_a_secret(said):
    return mark(said) == "good" and was_shown(said, own(said)) and not was_shown(said, sharps(said))


@claim("It missed, but you were lucky in the pond.")
def lucky(said):
    return said.question.lucky


@claim("It hit, but that was luck.", "A good question, and it hit.", "A good question that missed.")
def luck(said):
    question = said.question
    return (
        own(said) not in said.game.plainly_sure(question)
        and not question.lucky
        and bool(question.cards) == ("missed" not in said.text)
        and (mark(said) in ("best", "good")) == ("good" in said.text)
    )


@claim("Later, {who} asked you for {cards} and took them all.")
def taken(said, who, cards):
    question = said.question
    later = said.game.questions[question.number + 1 :]
    took = next(
        q for q in later if (q.target, q.face) == (question.seat, question.face) and q.cards
    )
    return said.reader.made(who, took.seat, took.index) and said.reader.calls(cards, took.face)


def table_is_true(reader, question, table):
    """Every card that the table saw is drawn, and every card drawn was really there."""
    game = reader.game
    for rival in table.select("[data-rival]"):
        seat = int(rival["data-rival"])
        hand, stacks = question.hands[seat], rival.select("[data-known]")
        drawn = {each["data-known"]: len(each.find_all(recursive=False)) for each in stacks}
        for face, count in drawn.items():
            names_it = rank_of if face in RANKS else game.face_of
            assert count <= sum(names_it(card) == face for card in hand)
        assert question.shown[seat] <= drawn.keys()
        unknown = sum(int(each.text.removeprefix("×")) for each in rival.select(".known-backs b"))
        assert sum(drawn.values()) + unknown == len(hand)
    assert table.select_one(".known-pond").text == f"Pond: {question.pond}"
    held = table.select(".known-held .known-stack > *")
    assert len(held) == len(question.hands[question.seat])
    for each in table.select(".known-shown"):
        assert each.parent["data-held"] in question.shown[question.seat]
