"""Checks of what is told of one question, with all that came of it."""

from tests.claims.reading import claim, no_claim

no_claim(
    *("Close", "Back", "Go", "Next", "Lucky!"),
    *("Books, from start to finish", "Pairs, from start to finish"),
)


@claim("Question {n} of {n}")
def numbered(said, number, count):
    return (number, count) == (said.question.number + 1, len(said.game.questions))


@claim("{who}{n} book{s}", "{who}{n} pair{s}")
def in_the_chart(said, name, count):
    return said.game.scores[said.reader.names.index(name)] == count


@claim("{who} asked {who} for {cards}.")
def asked(said, asker, target, cards):
    reader, question = said.reader, said.question
    return (
        reader.made(asker, question.seat, question.index)
        and reader.sat(target, question.target, question.index)
        and reader.calls(cards, question.face)
    )


def answered(said, who, count):
    question = said.question
    return said.reader.sat(who, question.target, question.index) and len(question.cards) == count


claim("{who} handed over {n} card{s}.")(answered)


@claim("{who} said “Go fish!”", "{who} had none, and the pond was empty.")
def had_none(said, who):
    return answered(said, who, 0) and bool(said.question.pond) == ("fish" in said.text)


def drew(said, who, why, what):
    """`what` is a count, or the words for one card."""
    return any(
        draw.why == why
        and said.reader.made(who, draw.seat, draw.index)
        and len(draw.cards) == (what if isinstance(what, int) else 1)
        and (isinstance(what, int) or said.reader.calls_card(what, draw.cards[0]))
        for draw in said.question.draws
    )


for why, patterns in {
    "fish": ("{who} drew a card.", "{who} drew {cards}."),
    "lucky": ("{who} fished {cards}.",),
    "alone": ("With nobody to ask, {who} drew a card.", "With nobody to ask, {who} drew {cards}."),
    "empty": (
        "{who} had no cards, and drew one.",
        "{who} had no cards, and drew {n}.",
        "Your hand was empty, so {who} drew {cards}.",
        "Your hand was empty, so {who} drew {n} cards.",
    ),
}.items():
    claim(*patterns)(lambda said, who, what=1, why=why: drew(said, who, why, what))


@claim(
    *(
        f"{{who}} made a {book} {{cards}}{stop}"
        for book in ("book of", "pair of", "pair:", "family:")
        for stop in ".!"
    )
)
def booked(said, who, cards):
    reader = said.reader
    books = [book for book in said.game.books if book.question == said.question.number]
    one_of_two = cards.partition(" and ")[0] if len({*cards.split(" and ")}) == 1 else cards
    return said.game.pairs == ("pair" in said.text) and any(
        reader.made(who, book.seat, book.move) and reader.calls(one_of_two, book.rank)
        for book in books
    )


@claim("Nobody can catch {who} now.")
def out_of_reach(said, who):
    game, question = said.game, said.question
    made = [book for book in game.books if (book.question or 0) <= question.number]
    scores = sorted(sum(book.seat == seat for book in made) for seat in range(game.seats))
    [winner] = game.winners
    moves = [move.index for move in (question, *question.draws)]
    named = any(
        (said.reader.made if game.moves[n].seat == winner else said.reader.sat)(who, winner, n)
        for n in moves
    )
    return named and scores[-1] > scores[-2] + len(game.books) - len(made)
