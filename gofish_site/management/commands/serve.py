import logging
import sys
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.core.checks.security.base import SECRET_KEY_MIN_LENGTH
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import connection, connections

from gofish_site.backends.cache import redis_is_away
from gofish_site.backends.postgres import deadlines
from gofish_site.serving import network, server
from gofish_site.upkeep import secret_key, upgrade

logger = logging.getLogger(__name__)

EVERY_INTERFACE = ("0.0.0.0", "::")


class Command(BaseCommand):
    help = "Bring the database up to date, then serve pages, static files and sockets."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--lan", action="store_true", help="let phones on this network join")

    def handle(self, *args: str, **options: Any) -> None:
        host = options["host"] or ("0.0.0.0" if options["lan"] else "127.0.0.1")
        listener = network.listen(host, options["port"])
        port = listener.getsockname()[1]
        other_urls: list[str] = []
        if options["lan"]:
            addresses = network.home_network_addresses() if host in EVERY_INTERFACE else [host]
            if not addresses:
                raise CommandError("--lan found no network. Connect to Wi-Fi and try again.")
            settings.LAN_URL, *other_urls = (network.http_url(each, port) for each in addresses)
        self._prepare_database()
        if connection.vendor == "postgresql":
            deadlines.watchdog.start()
        if len(str(settings.SECRET_KEY)) < SECRET_KEY_MIN_LENGTH:
            logger.warning(
                "The secret key is short. Make one with `openssl rand -base64 48`, and move to it "
                "with `gofish changekey`."
            )
        if redis_is_away():
            logger.warning("Until Redis can be used, other people's moves will show late.")
        local_url = network.http_url("127.0.0.1" if host in EVERY_INTERFACE else host, port)
        from gofish_site.asgi import application

        server.run(application, listener, lambda: self._announce(local_url, other_urls))

    def _prepare_database(self) -> None:
        with upgrade.database_errors_in_one_line(), upgrade.alone(self._say):
            secret_key.require_right_key()
            call_command("migrate", interactive=False, verbosity=0)
            secret_key.adopt_present_key()
        connections.close_all()

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()

    def _announce(self, local_url: str, other_urls: list[str]) -> None:
        self.stdout.write(f"Go Fish is ready at {local_url}/ (Ctrl+C stops it)")
        name = connection.settings_dict["NAME"]
        self.stdout.write(f"Games are kept in the {connection.display_name} database {name}")
        if settings.PUBLIC_URL:
            self.stdout.write(f"Its public address is {settings.PUBLIC_URL}/")
        if settings.LAN_URL:
            # A site with a public address answers to no other.
            url = settings.PUBLIC_URL or settings.LAN_URL
            self.stdout.write(f"On this Wi-Fi, open {url}/ or scan this:")
            # The compact drawing needs block characters.
            compact = sys.stdout.encoding.lower().startswith("utf")
            segno.make(url, micro=False).terminal(compact=compact)
        elif not settings.PUBLIC_URL:
            # A waiting room whose link reaches no other device sends its host here.
            self.stdout.write("To let phones join, start it with `make run LAN=1`, or add --lan.")
        if other_urls and not settings.PUBLIC_URL:
            self.stdout.write("If phones cannot open that, try another, on this computer too:")
            self.stdout.write("\n".join(f"  {url}/" for url in other_urls))
        self.stdout.write("If its address changes and it forgets someone, run `gofish key`.")
        self.stdout.flush()
