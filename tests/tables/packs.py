"""A pack of each kind, and those with the longest words that each size of handful may have."""

from random import Random

from games.engine.rules import Rules
from games.packs import built_in
from games.packs.handfuls import handful
from games.packs.pack import CREATURES, NUMBERS, CardSet, Face, Pack
from games.tables.play.state import Setup

ENGLISH = "Grandmother made a warm mushroom omelette when we came home from the meadow on Wednesday"
ARABIC = "ذهبت جدتي إلى السوق الكبير واشترت لنا تفاحا وبرتقالا وسمكا طازجا للعشاء يوم الأربعاء"
CHINESE = "星期三我们从草地上回家的时候奶奶做了一个热乎乎的蘑菇煎蛋卷大家都觉得非常好吃还想再要一个"
EMOJI = "🐶🐱🐟🐴🐮🐷🐸🦊🐼🐨🦁🐯🐵"


def made_of(text, letters, faces, language="en", emoji=False):
    """Thirteen sets, each of whose faces is exactly this many letters of `text`."""
    pieces = text.split() if " " in text else list(text)
    joint = " " if " " in text else ""

    def face(number):
        words = joint.join((pieces * 9)[number % len(pieces) :])[:letters]
        return Face(words.strip().ljust(letters, text[-1]), EMOJI[number % 13] * emoji)

    sets = tuple(
        CardSet(tuple(face(n * faces + place) for place in range(faces)), "Family" * (faces == 4))
        for n in range(13)
    )
    return Pack("own", "Our words", language, sets)


def listed(*sets, **more):
    return Pack("own", "Our words", "en", tuple(CardSet(tuple(each)) for each in sets), **more)


PACKS = {
    name: built_in.find(name, "en")
    for name in ("make-ten", "letters", "happy-families", "colours-and-shapes", "first-words-5")
} | {
    "families-de": built_in.find("happy-families.de", "en"),
    "emoji": listed(*([Face(emoji=each)] for each in EMOJI)),
    "one-long-word": listed(
        *([Face(word)] for word in ("Donaudampfschifffahrtsgesellschaftsboote", "a", "be", "sea"))
    ),
    "arabic-40": made_of(ARABIC, 40, 2, "ar"),
    "chinese-4": made_of(CHINESE, 4, 1, "zh-hans"),
    "chinese-40": made_of(CHINESE, 40, 1, "zh-hans"),
    **{f"words-{n}": made_of(ENGLISH, n, 1) for n in (6, 10, 22, 40)},
    **{f"partners-{n}": made_of(ENGLISH, n, 2, emoji=True) for n in (4, 8, 20, 40)},
    **{f"families-{n}": made_of(ENGLISH, n, 4) for n in (10, 13, 15, 40)},
}
ORDINARY = {
    "one-card": (NUMBERS, Rules(ranks=7, named=True)),
    "one-colour": (NUMBERS, Rules(book_size=2, ranks=7, named=True)),
    "one-creature": (CREATURES, Rules(ranks=7, named=True)),
    "creatures": (CREATURES, Rules()),
}


def setup_of(name, seats=2):
    if name in ORDINARY:
        pack, rules = ORDINARY[name]
        return Setup(seats, rules, pack=pack)
    return Setup(seats).with_pack(handful(PACKS[name], chance=Random(1)))
