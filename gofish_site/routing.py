"""Every socket of the site, as one ASGI application."""

from typing import Any

from channels.routing import URLRouter
from channels.sessions import CookieMiddleware

from games.classes import urls as classes
from games.families import urls as families
from games.tables import urls as tables
from gofish_site.serving.tunnels import through_tunnels

# Tables come last, because they refuse every address that is left.
_patterns = [*families.socket_patterns, *classes.socket_patterns, *tables.socket_patterns]
_routes: Any = CookieMiddleware(URLRouter(_patterns))
sockets = through_tunnels(_routes)
