"""Pages, static files and sockets as one ASGI application."""

import os

from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from servestatic import ServeStaticASGI

from gofish_site import environment
from gofish_site.serving import assets

HASHED_NAME = r"\.[0-9a-f]{12}\.\w+$"

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gofish_site.settings")
pages = get_asgi_application()
try:
    assets.collect(settings.STATIC_ROOT)
except OSError as error:
    raise environment.unwritable(settings.DATA_DIR, error) from error

# These import models, so Django must be set up first.
from gofish_site.routing import sockets  # noqa: E402
from gofish_site.serving.lanes import InLanes  # noqa: E402
from gofish_site.serving.tunnels import through_tunnels  # noqa: E402

application = ProtocolTypeRouter(
    {
        "http": ServeStaticASGI(
            InLanes(through_tunnels(pages)),
            root=settings.STATIC_ROOT,
            prefix=settings.STATIC_URL,
            immutable_file_test=HASHED_NAME,
            allow_all_origins=False,
        ),
        "websocket": sockets,
    }
)
