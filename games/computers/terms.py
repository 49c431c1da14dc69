"""The named terms whose weighted sum is the score of a question."""

from collections.abc import Sequence
from typing import NamedTuple

from games.computers.belief import Belief
from games.computers.prospects import Prospect

RECENT = 8
"""Questions."""
FULL_HAND = 7


class Terms(NamedTuple):
    """A name of several parts is their product, and most terms lie between 0 and 1.

    hit, three, book: the chance of a hit, of then holding just three, and of making a book.
    reveals: the table has not seen the asker hold the rank.
    open: a sure hit, with some of the rank still to be located.
    spare: the asker's cards of the rank beyond the first.
    lurking: the rank's cards expected to be hidden in third players' hands.
    rival: a third player is proved to hold the rank.
    others: sure hits in other ranks, which stay within reach only if the turn goes on.
    dry: the pond is empty.
    """

    hit: float
    extra_cards: float
    three: float
    book: float
    hold_two: float
    hold_three: float
    sure_miss: float
    lucky_draw: float
    # What the question gives away.
    reveals: float
    reveals_spare: float
    reveals_hit: float
    reveals_three: float
    reveals_lurking: float
    reveals_rival: float
    unshown_cards: float
    # Whether the cards won can be kept.
    open: float
    open_reveals: float
    open_others: float
    open_hand_size: float
    spare_lurking: float
    hit_rival: float
    three_with_last_in_a_hand: float
    # What going again is worth.
    hit_others: float
    hit_other_threes: float
    hit_best_other_book: float
    hit_hand_size: float
    # Time, counted in questions.
    just_asked: float
    since_own_ask: float
    since_their_ask: float
    reveals_after_denying: float
    # Whom to ask.
    seats_away: float
    their_hand_size: float
    # The endgame.
    hit_last_round: float
    dry_hit: float
    dry_three: float
    dry_book: float
    dry_open: float
    dry_reveals: float


def terms_of(options: Sequence[Prospect], belief: Belief) -> list[Terms]:
    view, memory = belief.view, belief.memory
    seat, pond, seats, now = view.seat, view.pond, view.seats, memory.questions
    assert seat is not None
    dry, last_round, hand_size = not pond, 0 < pond <= seats, len(view.hand) / FULL_HAND
    elsewhere = _other_ranks(options)
    rows = []
    for target, rank, held, sure, located, sure_miss, gives, in_pond, _ in options:
        hit, extra = 1 - gives[0], gives[2] + 2 * gives[3]
        three, book = gives[3 - held] if held < 3 else 0.0, gives[4 - held]
        shown = memory.shown[seat][rank]
        reveals, spare = not shown, held - 1
        is_open, rival = bool(sure) and located < 4, located > held + sure
        hidden_there = hit + extra - belief.placed[target][rank]
        lurking = max(0.0, belief.unseen[rank] - in_pond - hidden_there)
        others, other_threes, best_other_book = elsewhere[rank]
        own_ask, denied = now - memory.last_asked[seat][rank], memory.last_denied[seat][rank]
        rows.append(
            Terms(
                hit=hit,
                extra_cards=extra,
                three=three,
                book=book,
                hold_two=held == 2,
                hold_three=held == 3,
                sure_miss=sure_miss,
                lucky_draw=gives[0] * in_pond / max(1, pond),
                reveals=reveals,
                reveals_spare=reveals * spare,
                reveals_hit=reveals * hit,
                reveals_three=reveals * three,
                reveals_lurking=reveals * lurking,
                reveals_rival=reveals and rival,
                unshown_cards=held - shown if shown else 0,
                open=is_open,
                open_reveals=is_open and reveals,
                open_others=is_open * min(others, 3),
                open_hand_size=is_open * hand_size,
                spare_lurking=spare * lurking,
                hit_rival=rival * hit,
                three_with_last_in_a_hand=three * min(1.0, lurking + rival),
                hit_others=hit * min(others, 2),
                hit_other_threes=hit * other_threes,
                hit_best_other_book=hit * best_other_book,
                hit_hand_size=hit * hand_size,
                just_asked=own_ask == 1 and not reveals,
                since_own_ask=_age(own_ask) if shown else 0.0,
                since_their_ask=_age(now - memory.last_asked[target][rank]) if sure else 0.0,
                reveals_after_denying=reveals and denied >= 0 and now - denied < RECENT,
                seats_away=((target - seat) % seats - 1) / max(1, seats - 2),
                their_hand_size=view.hand_sizes[target] / FULL_HAND,
                hit_last_round=last_round * hit,
                dry_hit=dry * hit,
                dry_three=dry * three,
                dry_book=dry * book,
                dry_open=dry and is_open,
                dry_reveals=dry and reveals,
            )
        )
    return rows


def _other_ranks(options: Sequence[Prospect]) -> dict[int, tuple[int, int, float]]:
    """Per rank, what the rest offer: sure hits, sure threes, and the best chance of a book."""
    sure = [option.rank for option in options if option.sure]
    threes = [option.rank for option in options if option.sure and option.sure + option.held == 3]
    books: dict[int, float] = {}
    for option in options:
        books[option.rank] = max(books.get(option.rank, 0.0), option.gives[4 - option.held])
    second, first = sorted([0.0, *books.values()])[-2:]
    return {
        rank: (
            len(sure) - sure.count(rank),
            len(threes) - threes.count(rank),
            second if book == first else first,
        )
        for rank, book in books.items()
    }


def _age(questions: int) -> float:
    return min(questions / RECENT, 2.0)
