"""From .po to .mo with no gettext program. The build runs this alone, so it needs only polib."""

import os
from pathlib import Path

import polib

LOCALE_DIR = Path(__file__).resolve().parent / "locale"


def compile_catalogues(folder: Path = LOCALE_DIR, *, afresh: bool = False) -> None:
    """Only those that have changed, unless `afresh`."""
    for source in folder.glob("*/LC_MESSAGES/django.po"):
        compiled = source.with_suffix(".mo")
        if afresh or not compiled.exists() or compiled.stat().st_mtime <= source.stat().st_mtime:
            # Another process may be reading it, or doing the same.
            draft = source.with_suffix(f".{os.getpid()}.draft")
            draft.write_bytes(polib.pofile(source).to_binary())
            draft.replace(compiled)


if __name__ == "__main__":
    compile_catalogues()
