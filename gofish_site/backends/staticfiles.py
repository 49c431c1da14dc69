import re
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path

from django.contrib.staticfiles.management.commands import collectstatic
from django.core.files.base import ContentFile, File
from django.core.management import call_command
from servestatic.storage import CompressedManifestStaticFilesStorage

# django-htmx ships several builds, and compressing the unused ones would slow the first start.
UNUSED = ["htmax-*", "htmx-4*", "htmx-2.js", "django-htmx.js", "ext"]
WHOLE_LINE_COMMENT = re.compile(rb"^[ \t]*(?://[^\n]*|/\*(?:(?!\*/).)*\*/[ \t]*)$", re.M | re.S)


def without_comments(source: bytes) -> bytes:
    """Every line keeps its number, so that a browser's error still points into the source."""
    return WHOLE_LINE_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    # A module's hash takes in those of its imports, which costs a pass for each level.
    max_post_process_passes = 12

    @cached_property
    def url(self) -> Callable[..., str]:
        """Working out its files' addresses afresh would be a twentieth of drawing a table."""
        return cache(super().url)

    def _save(self, name: str, content: "File[bytes]") -> str:
        """Comments would be a tenth of a first visit. Other people's files keep their notices."""
        if Path(name).parts[0] in ("css", "js"):
            content = ContentFile(without_comments(b"".join(content.chunks())))
        return str(super()._save(name, content))


def collect_into(folder: Path) -> None:
    command = collectstatic.Command()
    command.storage = HashedStorage(location=folder)
    call_command(command, interactive=False, verbosity=0, ignore_patterns=UNUSED)
