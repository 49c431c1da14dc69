from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.computers.arena import play_game, share_of
from games.computers.levels import LEVELS
from games.engine.rules import SEAT_COUNTS


class Command(BaseCommand):
    help = "Play computers against each other, one level a seat, and print their shares of wins."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("levels", nargs="+", type=str.lower, choices=LEVELS, metavar="LEVEL")
        parser.add_argument("--games", type=int, default=1000)
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--records", type=Path, metavar="FILE", help="write each game here")

    def handle(self, *args: str, **options: Any) -> None:
        levels, games = options["levels"], options["games"]
        if len(levels) not in SEAT_COUNTS:
            raise CommandError(f"Name 2 to 6 levels, one a seat, not {len(levels)}.")
        if games < 1:
            raise CommandError("--games must be at least 1.")
        wins = []
        try:
            with ExitStack() as stack:
                file = options["records"] and stack.enter_context(options["records"].open("w"))
                for number in range(games):
                    result = play_game(levels, options["seed"], number)
                    wins.append(result.wins)
                    if file:
                        print(result.record.to_line(), file=file)
        except OSError as error:
            raise CommandError(f"Cannot write {options['records']}: {error.strerror}.") from error
        self.stdout.write(f"{games} games, seed {options['seed']}: share of wins (95% interval)")
        for level, column in zip(levels, zip(*wins, strict=True), strict=True):
            share = share_of(column)
            self.stdout.write(f"{level:<7}{share.mean:6.1%}  ({share.low:.1%} to {share.high:.1%})")
