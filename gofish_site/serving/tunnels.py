"""Works out the address in the browser's bar, for a site that has no GOFISH_PUBLIC_URL.

Such a site answers to any `Host`, so it loses nothing by believing a tunnel's word for it. A page
on another site can set none of these headers, and its `Origin` still has to match.
"""

import re
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings

from games.tables.views.addresses import Address

Application = Callable[[Any, Any, Any], Awaitable[Any]]

HOST = re.compile(r"([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")


def through_tunnels(application: Application) -> Application:
    async def as_browsed(scope: dict[str, Any], receive: Any, send: Any) -> None:
        # Daphne takes it from a header that any client may send, and it would begin every link.
        scope = scope | {"root_path": ""}
        await application(scope if settings.PUBLIC_URL else _as_browsed(scope), receive, send)

    return as_browsed


def _as_browsed(scope: dict[str, Any]) -> dict[str, Any]:
    # Of a repeated header, the first is from the proxy that is nearest to the browser.
    said = {name: value.decode("latin-1").lower() for name, value in reversed(scope["headers"])}
    given = said.get(b"host", "")
    host = _forwarded(said, "host") or given
    if not HOST.fullmatch(host):
        return scope
    secure = _is_https(said, host)
    if secure:
        host = host.removesuffix(":443")
    elif host == given:
        return scope
    changed = {b"host": host}
    if host != given and said.get(b"origin") in (f"http://{given}", f"https://{given}"):
        # Some tunnels rewrite this too.
        changed[b"origin"] = f"{'https' if secure else 'http'}://{host}"
    headers = [(name, value) for name, value in scope["headers"] if name not in changed]
    headers += [(name, value.encode()) for name, value in changed.items()]
    plain = "ws" if scope["type"] == "websocket" else "http"
    return scope | {"headers": headers, "scheme": f"{plain}s" if secure else plain}


def _forwarded(said: dict[bytes, str], key: str) -> str:
    """From `X-Forwarded-Host` and its like, or else from the standard `Forwarded`."""
    if value := said.get(f"x-forwarded-{key}".encode()):
        return value.partition(",")[0].strip()
    found = re.search(rf'(?:^|;)\s*{key}="?([^";]+)', said.get(b"forwarded", "").partition(",")[0])
    return found[1].strip() if found else ""


def _is_https(said: dict[bytes, str], host: str) -> bool:
    """The browser's own word comes first, since a tunnel's last leg may be plain http."""
    for name in (b"origin", b"referer"):
        scheme, _, rest = said.get(name, "").partition("://")
        if rest.partition("/")[0] == host.removesuffix(":443"):
            return scheme == "https"
    if scheme := _forwarded(said, "proto"):
        return scheme in ("https", "wss")
    # Browsers send this header only over https, and to their own computer.
    return b"sec-fetch-site" in said and not _is_this_computer(host)


def _is_this_computer(host: str) -> bool:
    try:
        return Address(f"http://{host}").reach == "computer"
    except ValueError:
        return False
