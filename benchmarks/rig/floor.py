"""The floor: stock Daphne and a stock consumer that only broadcasts, on the same channel layer."""

import json
import os

import django
from channels.generic.websocket import AsyncWebsocketConsumer
from daphne.server import Server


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
    AnnouncingServer(Echo.as_asgi(), ["tcp:port=0:interface=127.0.0.1:backlog=1024"]).run()
