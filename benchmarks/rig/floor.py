"""The floor: stock Daphne, and a stock consumer that only broadcasts on a stock channel layer."""

import json
import os

import django
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import InMemoryChannelLayer, channel_layers
from daphne.server import Server
from django.conf import settings


class UnsweptLayer(InMemoryChannelLayer):
    def _clean_expired(self) -> None:
        """The sweep grows with the open sockets, and would make the floor too easy to beat."""


class Echo(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        self.group = self.scope["path"].split("/")[2]
        await self.channel_layer.group_add(self.group, self.channel_name)
        await self.accept()

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(self.group, self.channel_name)

    async def receive(self, text_data: str) -> None:
        move = json.loads(text_data)
        text = json.dumps({"version": move["version"] + 1, "padding": "x" * move["bytes"]})
        await self.channel_layer.group_send(self.group, {"type": "moved", "text": text})

    async def moved(self, event: dict[str, str]) -> None:
        await self.send(event["text"])


class AnnouncingServer(Server):
    def listen_success(self, port: object) -> None:
        print(f"http://127.0.0.1:{port.getHost().port}", flush=True)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "gofish_site.settings"
    django.setup()
    if not settings.REDIS_URL:
        channel_layers.set("default", UnsweptLayer())
    AnnouncingServer(Echo.as_asgi(), ["tcp:port=0:interface=127.0.0.1:backlog=1024"]).run()
