"""The `gofish` command, which is also `manage.py`."""

import os
import sys
from importlib import import_module

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from gofish_site.environment import prepare_data_dir

NEED_NO_DATA = {"replay", "arena", "tune", "help", "--help", "-h"}


def main() -> None:
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gofish_site.settings")
    try:
        # Django would hide a bad setting behind "Unknown command".
        import_module(module)
        if sys.argv[1:] and sys.argv[1] not in NEED_NO_DATA:
            prepare_data_dir(settings.DATA_DIR)
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"gofish: {error}")
