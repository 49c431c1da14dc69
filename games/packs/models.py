import secrets
from base64 import b32encode
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.packs.pack import CardSet, Face, Pack
from games.players.models import Player
from games.players.namesakes import characters

TOKEN = r"[a-z2-7]{24}"


def new_token() -> str:
    """120 bits, in letters and digits that survive being pasted into a chat."""
    return b32encode(secrets.token_bytes(15)).decode().lower()


class OwnPack(models.Model):
    """A pack that somebody made. A game stores its own copy of the sets that it was dealt."""

    token = models.CharField(max_length=24, unique=True, default=new_token)
    maker = models.ForeignKey(Player, models.CASCADE, related_name="packs")
    title = models.TextField(blank=True)
    language = models.CharField(max_length=12)
    # Each is {"name": "Farm", "faces": [{"words": "cow", "emoji": "🐄"}, ...]}.
    sets = models.JSONField()
    question = models.TextField(blank=True)
    yes = models.TextField(blank=True)
    no = models.TextField(blank=True)
    # Lets both halves of a double tap find the same pack.
    mark = models.CharField(max_length=64, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Pack {self.pk}"

    @property
    def url(self) -> str:
        return reverse("pack", args=[self.token])

    @property
    def pack(self) -> Pack:
        """Without a title, it is known by its first few cards."""
        sets = tuple(map(CardSet.from_data, self.sets))
        firsts = [each.name or each.faces[0].words or each.faces[0].emoji for each in sets[:3]]
        while len(letters := characters(", ".join(firsts))) > 24 and len(firsts) > 1:
            firsts.pop()
        title = self.title or "".join(letters[:24]).rstrip(", ") + "…"
        return Pack(self.token, title, self.language, sets, self.question, self.yes, self.no)

    @staticmethod
    def fields_for(pack: Pack) -> dict[str, Any]:
        sets = [{"name": each.name, "faces": list(map(_stored, each.faces))} for each in pack.sets]
        words = ("title", "language", "question", "yes", "no")
        return {name: getattr(pack, name) for name in words} | {"sets": sets}


def _stored(face: Face) -> dict[str, str]:
    return {"words": face.words, "emoji": face.emoji} | ({"art": face.art} if face.art else {})
