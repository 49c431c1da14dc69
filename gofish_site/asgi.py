"""Pages, static files and sockets as one ASGI application."""

import os
from importlib import import_module

import django
from channels.routing import ProtocolTypeRouter
from django.conf import settings
from servestatic import ServeStaticASGI

from gofish_site import environment
from gofish_site.serving import assets

HASHED_NAME = r"\.[0-9a-f]{12}\.\w+$"

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gofish_site.settings")
django.setup(set_prefix=False)
try:
    assets.collect(settings.STATIC_ROOT)
except OSError as error:
    raise environment.unwritable(settings.DATA_DIR, error) from error

# Here and not at the first request, so that garbage collections skip the views: see `server.run`.
import_module(settings.ROOT_URLCONF)

# These import models, so Django must be set up first.
from gofish_site.routing import sockets  # noqa: E402
from gofish_site.serving.handler import PooledHandler  # noqa: E402
from gofish_site.serving.lanes import InLanes  # noqa: E402
from gofish_site.serving.tunnels import through_tunnels  # noqa: E402

application = ProtocolTypeRouter(
    {
        "http": ServeStaticASGI(
            InLanes(through_tunnels(PooledHandler())),
            root=settings.STATIC_ROOT,
            prefix=settings.STATIC_URL,
            immutable_file_test=HASHED_NAME,
            allow_all_origins=False,
        ),
        "websocket": sockets,
    }
)
