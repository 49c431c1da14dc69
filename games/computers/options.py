"""What the arena and tuning commands share: their flags, and a line of progress."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from games.computers.workers import cores
from games.engine.rules import RANK_COUNTS, Rules

T = TypeVar("T")

PROGRESS_LINES = 20


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"must be a whole number of at least 1, not {text!r}")
    return int(text)


def add_run_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--jobs",
        type=positive,
        default=cores(),
        help="processes to use, by default one a core; the results are the same for any number",
    )


def add_rule_flags(parser: ArgumentParser) -> None:
    rules = parser.add_argument_group("house rules")
    rules.add_argument("--pairs", action="store_true", help="two of a rank make a book")
    pack = rules.add_mutually_exclusive_group()
    pack.add_argument("--short", action="store_true", help="only ace to 7")
    pack.add_argument(
        "--ranks", type=int, choices=RANK_COUNTS, metavar="N", help="only the first 4 to 13 ranks"
    )
    rules.add_argument("--refill-five", action="store_true", help="an empty hand draws five")
    rules.add_argument("--turn-to-asked", action="store_true", help="the one asked goes next")
    rules.add_argument("--named", action="store_true", help="ask for one card")


def rules_from(options: Mapping[str, Any]) -> Rules:
    return Rules(
        book_size=2 if options["pairs"] else 4,
        ranks=7 if options["short"] else options["ranks"] or 13,
        refill=5 if options["refill_five"] else 1,
        turn_to_asked=options["turn_to_asked"],
        named=options["named"],
    )


def with_progress(games: Iterable[T], total: int, say: Callable[[str], object]) -> Iterator[T]:
    """Passes `games` through, and says how far it has got at most twenty times."""
    for done, game in enumerate(games, 1):
        if done * PROGRESS_LINES // total > (done - 1) * PROGRESS_LINES // total:
            say(f"{done} of {total} games")
        yield game
