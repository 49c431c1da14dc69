"""The picture beside a sentence about a card. The sentence has its words."""

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine.cards import RANK_OF_FACE, Face
from games.packs.faces import picture
from games.packs.pack import Pack
from games.tables.render.figures import art


def emblem(face: Face, pack: Pack, css: str = "art") -> SafeString:
    """Empty for a card that has only words."""
    if pack.standard:
        return art("rank", RANK_OF_FACE[face], css=css)
    if drawn := picture(pack.faces_named(face)[0]):
        return format_html('<i class="{} card-emblem" aria-hidden="true">{}</i>', css, drawn)
    return SafeString("")
