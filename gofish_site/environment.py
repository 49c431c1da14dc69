"""Reads the environment variables. A bad one raises ImproperlyConfigured, in one line."""

import os
import secrets
import tempfile
from functools import cache
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from redis import ConnectionPool


def data_dir() -> Path:
    chosen = _variable("GOFISH_DATA_DIR")
    return Path(chosen or platformdirs.user_data_dir("gofish", False)).expanduser().absolute()


def prepare_data_dir(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise unwritable(folder, error) from error


def unwritable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot write to the data folder {folder} ({error.strerror}). "
        "Set GOFISH_DATA_DIR to a folder that you can write to."
    )


@cache
def secret_key(folder: Path) -> str:
    """GOFISH_SECRET_KEY, or a key made once and kept in the data folder."""
    if not _variable("GOFISH_SECRET_KEY"):
        prepare_data_dir(folder)
        path = folder / "secret-key"
        try:
            if not path.exists():
                _write_once(path, secrets.token_urlsafe(50))
        except OSError as error:
            raise unwritable(folder, error) from error
    return existing_secret_key(folder)


def secret_key_source(folder: Path) -> str:
    if _variable("GOFISH_SECRET_KEY"):
        return "GOFISH_SECRET_KEY"
    return f"{folder / 'secret-key'} (or GOFISH_SECRET_KEY, if you used that)"


def existing_secret_key(folder: Path) -> str:
    """Empty if there is none yet. Nothing is written."""
    if key := _variable("GOFISH_SECRET_KEY"):
        return key
    path = folder / "secret-key"
    try:
        if not path.exists():
            return ""
        key = path.read_text(errors="replace").strip()
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot use {path} ({error.strerror}).") from error
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Restore it from a backup, or delete it.")
    return key


def database(folder: Path) -> dict[str, Any]:
    url = _variable("DATABASE_URL")
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "gofish.sqlite3",
            # A new connection reads the whole schema, and prepares every statement again.
            "CONN_MAX_AGE": 60,
            "OPTIONS": {
                # IMMEDIATE makes contending writers queue; FULL keeps a move through a power cut.
                # On macOS only fullfsync empties the drive's own cache. Elsewhere it does nothing.
                "transaction_mode": "IMMEDIATE",
                "init_command": (
                    "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL"
                ),
                "timeout": 10,
            },
        }
    _address("DATABASE_URL", ("postgresql", "postgres"), "postgresql://user:password@host/name")
    config: dict[str, Any] = dict(
        dj_database_url.parse(url, engine="gofish_site.backends.postgres")
    )
    if not config["NAME"]:
        raise ImproperlyConfigured("DATABASE_URL must end with the name of the database.")
    # The pool doubles its pause after each failure, so it must give up early and begin anew.
    pool = {"min_size": 2, "max_size": 12, "timeout": 3, "reconnect_timeout": 2}
    config["OPTIONS"] = {"connect_timeout": 5} | config.get("OPTIONS", {}) | {"pool": pool}
    # Behind PgBouncer, the next fetch of such a cursor may reach another connection.
    config["DISABLE_SERVER_SIDE_CURSORS"] = True
    return config


def redis_url() -> str:
    address = _address("REDIS_URL", ("redis", "rediss", "unix"), "redis://host:6379/0")
    if not address:
        return ""
    try:
        ConnectionPool.from_url(_variable("REDIS_URL"))
    except ValueError as error:
        raise ImproperlyConfigured(f"REDIS_URL cannot be used: {error}") from error
    if not _variable("GOFISH_SECRET_KEY"):
        raise ImproperlyConfigured(
            "REDIS_URL is set without GOFISH_SECRET_KEY, so processes might not know each other's "
            "players. Give them all the same GOFISH_SECRET_KEY: the data folder's secret-key file "
            "if the site has run before, or else the output of `openssl rand -base64 48`."
        )
    return _variable("REDIS_URL")


def trusted_proxies() -> list[IPv4Network | IPv6Network]:
    try:
        names = _variable("GOFISH_TRUSTED_PROXIES").replace(",", " ").split()
        return [ip_network(name, strict=False) for name in names]
    except ValueError as error:
        raise ImproperlyConfigured(
            "GOFISH_TRUSTED_PROXIES must list addresses or networks, like 127.0.0.1,10.0.0.0/8."
        ) from error


def public_url() -> str:
    """GOFISH_PUBLIC_URL as a browser would write its origin, or "" when unset."""
    example = "https://fish.example.org"
    address = _address("GOFISH_PUBLIC_URL", ("https", "http"), example)
    if not address:
        return ""
    if not address.hostname or address.path.strip("/") or address.query or address.username:
        raise ImproperlyConfigured(f"GOFISH_PUBLIC_URL must be a host alone, like {example}.")
    default_port = ":443" if address.scheme == "https" else ":80"
    return f"{address.scheme}://{address.netloc.lower().removesuffix(default_port)}"


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def _address(name: str, schemes: tuple[str, ...], example: str) -> SplitResult | None:
    if not _variable(name):
        return None
    has_password = "@" in _variable(name)
    hint = " In a password, write / as %2F, # as %23 and ? as %3F." if has_password else ""
    # The value is left out of the message, since it may hold a password.
    complaint = ImproperlyConfigured(f"{name} must look like {example}.{hint}")
    try:
        address = urlsplit(_variable(name))
        _ = address.port
    except ValueError as error:
        raise complaint from error
    if address.scheme not in schemes:
        raise complaint
    return address


def _write_once(path: Path, text: str) -> None:
    """Mode 0600, and whole or not at all, even when several processes start together."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
        try:
            os.link(draft.name, path)
        except FileExistsError:
            return
