"""The `gofish` command, which is also `manage.py`."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gofish_site.settings")
    try:
        # Django would hide a bad setting behind "Unknown command".
        import_module(module)
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"gofish: {error}")
