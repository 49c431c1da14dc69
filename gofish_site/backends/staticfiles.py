from pathlib import Path

from django.contrib.staticfiles.management.commands import collectstatic
from django.core.management import call_command
from servestatic.storage import CompressedManifestStaticFilesStorage

# django-htmx ships several builds, and compressing the unused ones would slow the first start.
UNUSED = ["htmax-*", "htmx-4*", "htmx-2.js", "django-htmx.js", "ext"]


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    # A module's hash takes in those of its imports, which costs a pass for each level.
    max_post_process_passes = 12


def collect_into(folder: Path) -> None:
    command = collectstatic.Command()
    command.storage = HashedStorage(location=folder)
    call_command(command, interactive=False, verbosity=0, ignore_patterns=UNUSED)
