from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.computers.arena import ENTRANTS, STARTING, play_match, share_of
from games.computers.options import add_rule_flags, add_run_flags, rules_from, with_progress
from games.engine.rules import SEAT_COUNTS


class Command(BaseCommand):
    help = "Play computers against each other, one level a seat, and print their shares of wins."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "levels",
            nargs="+",
            type=str.lower,
            choices=ENTRANTS,
            metavar="LEVEL",
            help="easy, normal, sharp, or starting for Sharp as it was before tuning",
        )
        parser.add_argument("--games", type=int, default=1000)
        parser.add_argument("--records", type=Path, metavar="FILE", help="write each game here")
        add_run_flags(parser)
        add_rule_flags(parser)

    def handle(self, *args: str, **options: Any) -> None:
        levels, games, path = options["levels"], options["games"], options["records"]
        if len(levels) not in SEAT_COUNTS:
            raise CommandError(f"Name 2 to 6 levels, one a seat, not {len(levels)}.")
        if games < 1:
            raise CommandError("--games must be at least 1.")
        if options["named"] and STARTING in levels:
            raise CommandError("With --named, Sharp is not tuned, so there is no starting level.")
        results = play_match(levels, games, options["seed"], rules_from(options), options["jobs"])
        wins = []
        try:
            with ExitStack() as stack:
                file = path and stack.enter_context(path.open("w"))
                for result in with_progress(results, games, self._progress):
                    wins.append(result.wins)
                    if file:
                        print(result.record.to_line(), file=file)
        except OSError as error:
            failed = f"write {path}" if path else "play the games"
            raise CommandError(f"Cannot {failed}: {error.strerror}.") from error
        self.stdout.write(f"{games} games, seed {options['seed']}: share of wins (95% interval)")
        width = max(map(len, ("normal", *levels))) + 1
        for level, column in zip(levels, zip(*wins, strict=True), strict=True):
            share = share_of(column)
            interval = f"({share.low:.1%} to {share.high:.1%})"
            self.stdout.write(f"{level:<{width}}{share.mean:6.1%}  {interval}")

    def _progress(self, line: str) -> None:
        # Unstyled, because Django would colour it as an error.
        self.stderr.write(line, style_func=str)
