"""Hashed and compressed copies of the static files, made in the data folder once per version."""

import shutil
import tempfile
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "static"


def fingerprint() -> str:
    digest = sha256(version("django-htmx").encode())
    for path in sorted(SOURCE.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(SOURCE).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:12]


def collect(target: Path) -> None:
    """Fill `target` unless it exists. It appears whole, even when processes start together."""
    if target.is_dir():
        return
    # Imported here, because the settings import this module.
    from gofish_site.backends.staticfiles import collect_into

    target.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(dir=target.parent))
    try:
        collect_into(draft)
        draft.chmod(0o755)
        draft.rename(target)
    except OSError:
        if not target.is_dir():
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
