import sys
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db.models import QuerySet

from games.players.models import Player
from games.tables.player_data import NEVER_SEEN
from gofish_site.accounts import keys
from gofish_site.upkeep import secret_key, upgrade

LISTED = 50


class Command(BaseCommand):
    help = "List the players, or print a key that lets one of them back in on any device."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("number", nargs="?", type=int, help="a player's, from the list")
        parser.add_argument("--all", action="store_true", help=f"list more than the last {LISTED}")

    def handle(self, *args: str, number: int | None, **options: Any) -> None:
        with upgrade.database_errors_in_one_line():
            with upgrade.alone(self.stdout.write):
                # Under another secret key, the site would not know the key that is printed.
                secret_key.require_right_key()
                call_command("migrate", interactive=False, verbosity=0)
            players = Player.objects.exclude(seen_on=NEVER_SEEN).filter(pupil=None)
            if number is None:
                self._list(players, None if options["all"] else LISTED)
            elif player := players.filter(pk=number).first():
                self._print_key(player)
            else:
                raise CommandError(f"No player has the number {number}. `gofish key` lists them.")

    def _list(self, players: QuerySet[Player], most: int | None) -> None:
        if not (total := players.count()):
            self.stdout.write("Nobody has played here yet.")
            return
        latest = players.order_by("-seen_on", "pk").prefetch_related("memberships__family")[:most]
        for player in latest:
            families = "".join(f", in {m.family.shown_title}" for m in player.memberships.all())
            about = f"last here {player.seen_on}, games: {player.seats.count()}{families}"
            self.stdout.write(f"{player.pk:>5}  {player.stored_name} ({about})")
        if total > len(latest):
            self.stdout.write("There are more, which `gofish key --all` lists.")
        self.stdout.write("For a key, run `gofish key NUMBER`.")

    def _print_key(self, player: Player) -> None:
        letters = keys.make(player, None)
        self.stdout.write(f"The key for {player.stored_name} is {letters}")
        self.stdout.write(f"It works once, within {keys.MINUTES} minutes.")
        self.stdout.write('On their device, open "Your games", tap "I have a key" and type it.')
        if settings.PUBLIC_URL:
            link = settings.PUBLIC_URL + keys.path_for(letters)
            self.stdout.write(f"Or open {link} or scan this:")
            # The compact drawing needs block characters.
            compact = sys.stdout.encoding.lower().startswith("utf")
            segno.make(link, micro=False).terminal(compact=compact)
