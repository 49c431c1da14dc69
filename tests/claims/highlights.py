"""Checks of the story that the look back leads with."""

from tests.claims.ending import plainly_missed
from tests.claims.facts import rank_of
from tests.claims.reading import claim, no_claim

no_claim(
    *("Your best catch", "The best catch", "The one that got away", "Where the game turned"),
    *("Your skill", "Step through", "Back to the table", "Your result", "Download the record"),
    "Skill, out of 100, is how well you chose your questions, whatever the cards did.",
)


@claim(
    "Other people may still be playing these cards, so all but yours stay face down for another "
    "{text}."
)
def sealed(said, _wait):
    return said.reader.daily is not None


def is_biggest(question, among):
    def size(each):
        return len(each.cards) + 2 * each.made_book

    return question in among and size(question) == max(map(size, among))


def is_best_catch(said, who, cards):
    reader, question = said.reader, said.question
    catches = [each for each in reader.own_questions if each.caught]
    chosen = [each for each in catches if len(said.game.choices(each)) > 1]
    named = reader.sat(who, question.target, question.index) and reader.calls(cards, question.face)
    return named and is_biggest(question, chosen or catches)


@claim("You asked {who} for {cards} and caught {n}.")
def caught(said, who, cards, count):
    return is_best_catch(said, who, cards) and len(said.question.cards) == count


@claim("You asked {who} for {cards}, and fished one from the pond.")
def fished(said, who, cards):
    return is_best_catch(said, who, cards) and said.question.lucky


@claim("{who} asked for {cards} and caught {n}.")
def best_of_all(said, who, cards, count):
    reader, question = said.reader, said.question
    return (
        reader.made(who, question.seat, question.index)
        and reader.calls(cards, question.face)
        and count == len(question.cards) + question.lucky
        and is_biggest(question, [each for each in said.game.questions if each.caught])
    )


@claim("That made a book!", "That made a pair!")
def made_a_book(said):
    return said.question.made_book and said.game.pairs == ("pair" in said.text)


@claim("The fish were shy this time.")
def caught_nothing(said):
    asked = said.reader.own_questions
    return asked and not any(question.caught for question in asked)


@claim("You asked no questions this time.")
def asked_nothing(said):
    return not said.reader.own_questions


def got_away(said, face):
    seat, rank = said.reader.seat, rank_of(face)
    later = [each for each in said.game.questions[said.question.number :] if each.seat == seat]
    caught_later = any(each.caught and rank_of(each.face) == rank for each in later)
    return not caught_later and rank not in said.game.ranks_booked(seat)


@claim("{who} asked you for {cards} and took {n}.")
def taken(said, who, cards, count):
    reader, question = said.reader, said.question
    return (
        reader.made(who, question.seat, question.index)
        and (question.target, len(question.cards)) == (reader.seat, count)
        and reader.held(question)
        and reader.calls(cards, question.face)
        and got_away(said, question.face)
    )


def there_for_the_asking(said, who, cards):
    """The (target, face) that these words name, if the reader could have caught it and did not."""
    reader, game, question = said.reader, said.game, said.question
    for target, face in game.choices(question):
        named = reader.sat(who, target, question.index) and reader.calls(cards, face)
        if named and game.holds(question, target, face) and question in reader.own_questions:
            return (target, face) if (target, face) != (question.target, question.face) else None
    return None


def last_asked(said, seat, face):
    earlier = said.game.questions[: said.question.number]
    return next((q for q in reversed(earlier) if (q.seat, q.face) == (seat, face)), None)


@claim(
    "{who} had asked for {cards}, so they were yours for the asking.",
    "{who} had been handed some {cards}, so they were yours for the asking.",
    "{who} had fished {cards}, so they were yours for the asking.",
    "{who} was bound to have {cards}, and you could have asked.",
)
def missed(said, who, cards):
    sure = there_for_the_asking(said, who, cards)
    if not sure or not got_away(said, sure[1]):
        return False
    if "bound" in said.text:
        return True
    seen = last_asked(said, *sure)
    how = seen.cards if "handed" in said.text else seen.lucky if "fished" in said.text else True
    return how and sure in said.game.plainly_sure(said.question)


@claim("Not a single one did!")
def none_got_away(said):
    reader, game = said.reader, said.game
    booked = {card for book in game.books if book.seat == reader.seat for card in book.cards}
    asked = [q for q in game.questions if q.target == reader.seat and reader.held(q)]
    return all(booked.issuperset(each.cards) for each in asked) and not plainly_missed(reader)


def is_book(said, who, cards, book):
    question = said.question and said.question.number
    if book.move < 0:
        by = said.reader.sat(who, book.seat, 0)
    else:
        by = said.reader.made(who, book.seat, book.move)
    return by and said.reader.calls(cards, book.rank) and question == book.question


@claim("{who} caught {cards} and went ahead for good.")
def went_ahead(said, who, cards):
    [winner], scores, deciding = said.game.winners, [0] * said.game.seats, None
    for book in said.game.books:
        scores[book.seat] += 1
        ahead = sum(score >= scores[winner] for score in scores) == 1
        deciding = (deciding or book) if ahead else None
    return is_book(said, who, cards, deciding)


@claim("{who} drew level by catching {cards}.")
def drew_level(said, who, cards):
    winners = said.game.winners
    last = [book for book in said.game.books if book.seat in winners][-1]
    return len(winners) > 1 and is_book(said, who, cards, last)
