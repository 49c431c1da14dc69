"""The `gofish` command, which is also `manage.py`."""

import gc
import os
import sys
from importlib import import_module

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from gofish_site.environment import prepare_data_dir

NEED_NO_DATA = {"replay", "score", "arena", "tune", "help", "--help", "-h"}
ONLY_READ_DATA = {"backup"}


def collect_garbage_seldom() -> None:
    """Every table waits for a collection, which takes a tenth of a second at 2,000 sockets.

    By default there is one a second. The older generations keep close behind, so that what
    became garbage late is not kept for long.
    """
    gc.set_threshold(50_000, 0, 0)


def main() -> None:
    collect_garbage_seldom()
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gofish_site.settings")
    try:
        # Django would hide a bad setting behind "Unknown command".
        import_module(module)
        if sys.argv[1:] and sys.argv[1] not in NEED_NO_DATA | ONLY_READ_DATA:
            prepare_data_dir(settings.DATA_DIR)
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"gofish: {error}")
