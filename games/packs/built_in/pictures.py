"""The sets of the picture packs, in the active language.

Words go into "Do you have: word?", so they have no article. Stored games name their art for ever,
so a symbol may be redrawn, but never renamed or removed.
"""

from django.utils.translation import pgettext_lazy

from games.packs.pack import CardSet, Face

_FAMILIES = (
    (
        pgettext_lazy("on a card", "Farm"),
        {
            "cow": pgettext_lazy("on a card", "cow"),
            "sheep": pgettext_lazy("on a card", "sheep"),
            "hen": pgettext_lazy("on a card", "hen"),
            "horse": pgettext_lazy("on a card", "horse"),
        },
    ),
    (
        pgettext_lazy("on a card", "Zoo"),
        {
            "lion": pgettext_lazy("on a card", "lion"),
            "elephant": pgettext_lazy("on a card", "elephant"),
            "giraffe": pgettext_lazy("on a card", "giraffe"),
            "monkey": pgettext_lazy("on a card", "monkey"),
        },
    ),
    (
        pgettext_lazy("on a card", "Fruit"),
        {
            "apple": pgettext_lazy("on a card", "apple"),
            "banana": pgettext_lazy("on a card", "banana"),
            "pear": pgettext_lazy("on a card", "pear"),
            "strawberry": pgettext_lazy("on a card", "strawberry"),
        },
    ),
    (
        pgettext_lazy("on a card", "Travel"),
        {
            "car": pgettext_lazy("on a card", "car"),
            "train": pgettext_lazy("on a card", "train"),
            "boat": pgettext_lazy("on a card", "boat"),
            "plane": pgettext_lazy("on a card", "plane"),
        },
    ),
    (
        pgettext_lazy("on a card", "Clothes"),
        {
            "hat": pgettext_lazy("on a card", "hat"),
            "dress": pgettext_lazy("on a card", "dress"),
            "sock": pgettext_lazy("on a card", "sock"),
            "t-shirt": pgettext_lazy("on a card", "T-shirt"),
        },
    ),
    (
        pgettext_lazy("on a card", "Sky"),
        {
            "sun": pgettext_lazy("on a card", "sun"),
            "moon": pgettext_lazy("on a card", "moon"),
            "cloud": pgettext_lazy("on a card", "cloud"),
            "rainbow": pgettext_lazy("on a card", "rainbow"),
        },
    ),
    (
        pgettext_lazy("on a card", "Toys"),
        {
            "ball": pgettext_lazy("on a card", "ball"),
            "teddy": pgettext_lazy("on a card", "teddy"),
            "drum": pgettext_lazy("on a card", "drum"),
            "robot": pgettext_lazy("on a card", "robot"),
        },
    ),
)

# No colour or shape comes twice, so nobody has to tell two cards apart by colour.
_SHAPES = {
    "red-heart": pgettext_lazy("on a card", "red heart"),
    "blue-square": pgettext_lazy("on a card", "blue square"),
    "yellow-star": pgettext_lazy("on a card", "yellow star"),
    "green-triangle": pgettext_lazy("on a card", "green triangle"),
    "orange-circle": pgettext_lazy("on a card", "orange circle"),
    "purple-diamond": pgettext_lazy("on a card", "purple diamond"),
    "pink-oval": pgettext_lazy("on a card", "pink oval"),
    "brown-rectangle": pgettext_lazy("on a card", "brown rectangle"),
    "black-arrow": pgettext_lazy("on a card", "black arrow"),
    "white-hexagon": pgettext_lazy("on a card", "white hexagon"),
}


def happy_families() -> tuple[CardSet, ...]:
    return tuple(
        CardSet(
            tuple(Face(str(words), art=f"families#{symbol}") for symbol, words in members.items()),
            str(name),
        )
        for name, members in _FAMILIES
    )


def colours_and_shapes() -> tuple[CardSet, ...]:
    faces = (Face(str(words), art=f"shapes#{symbol}") for symbol, words in _SHAPES.items())
    return tuple(CardSet((face,)) for face in faces)


def make_ten() -> tuple[CardSet, ...]:
    """Five is its own partner, so its set has one face."""
    return tuple(
        CardSet(tuple(Face(str(n), art=f"ten-frames#dots-{n}") for n in sorted({low, 10 - low})))
        for low in range(6)
    )
