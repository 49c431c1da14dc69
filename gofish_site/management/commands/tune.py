from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.computers import calibration
from games.computers.options import (
    add_rule_flags,
    add_run_flags,
    positive,
    rules_from,
    with_progress,
)
from games.computers.tuning import guesses
from games.computers.tuning.ascent import tune
from games.computers.weights import file_for
from games.engine.rules import SEAT_COUNTS


class Command(BaseCommand):
    help = "Tune Sharp's weights for one kind of table, or calibrate the odds that Hint states."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        jobs = parser.add_subparsers(dest="what", required=True)
        sharp = jobs.add_parser("sharp", help="tune the weights, from the starting score")
        sharp.add_argument("--players", type=int, choices=SEAT_COUNTS, required=True)
        sharp.add_argument("--rounds", type=positive, default=50)
        sharp.add_argument("--games", type=positive, default=2400, help="in each round")
        add_rule_flags(sharp)
        odds = jobs.add_parser("odds", help="calibrate Hint's odds for the weights in use")
        odds.add_argument("--games", type=positive, default=10000)
        for job in (sharp, odds):
            add_run_flags(job)
            job.add_argument("--output", type=Path, metavar="FILE", help="default: the file in use")

    def handle(self, *args: str, **options: Any) -> None:
        if options["what"] == "sharp":
            if options["named"]:
                raise CommandError("With --named, Sharp has a fixed score and no weights to tune.")
            path = options["output"] or file_for(rules_from(options), options["players"])
            work = self._sharp
        else:
            path, work = options["output"] or calibration.FILE, self._odds
        try:
            # Opened first, so that a bad path does not cost the whole run.
            path.open("a").close()
            path.write_text(work(options))
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
        self.stdout.write(f"Wrote {path}")

    def _sharp(self, options: dict[str, Any]) -> str:
        size = (options[name] for name in ("players", "rounds", "games", "seed", "jobs"))
        for number, latest in enumerate(tune(rules_from(options), *size), 1):
            self._progress(f"round {number} of {options['rounds']}: won {latest.wins:.1%}")
        return latest.weights.to_json()

    def _odds(self, options: dict[str, Any]) -> str:
        games = guesses.sample(options["games"], options["seed"], options["jobs"])
        games = with_progress(games, options["games"], self._progress)
        return guesses.to_json(guesses.fit([guess for game in games for guess in game]))

    def _progress(self, line: str) -> None:
        # Unstyled, because Django would colour it as an error.
        self.stderr.write(line, style_func=str)
