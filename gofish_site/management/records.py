"""What the commands that read game records share."""

import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.engine.record import Record, RecordError


class RecordsCommand(BaseCommand):
    """Prints a line for each record. A bad one is named, and the others still run."""

    requires_system_checks = ()

    def answer(self, record: Record) -> dict[str, object]:
        """May raise RecordError."""
        raise NotImplementedError

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a file of records, or - for stdin")

    def handle(self, *args: str, **options: Any) -> None:
        failed, text = False, _read(options["file"])
        if not text.strip():
            self.stderr.write("There are no records to read: the input is empty.")
        for number, line in enumerate(text.split("\n"), 1):
            if not line.strip():
                continue
            try:
                answer = self.answer(Record.parse(line.strip().lstrip("\ufeff")))
            except RecordError as error:
                answer = {"error": f"line {number}: {error}"}
                failed = True
            self.stdout.write(json.dumps(answer))
        if failed:
            sys.exit(1)


def _read(name: str) -> str:
    try:
        data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from error
    # Windows editors and shells write byte-order marks and UTF-16.
    text = data.decode(json.detect_encoding(data), errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
