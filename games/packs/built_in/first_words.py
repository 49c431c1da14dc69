"""Edward Dolch's 220 sight words of 1936, which are in the public domain."""

from games.packs.pack import CardSet, Face

LEVELS = {
    1: """a and away big blue can come down find for funny go help here I in is it jump little look
        make me my not one play red run said see the three to two up we where yellow you""",
    2: """all am are at ate be black brown but came did do eat four get good have he into like must
        new no now on our out please pretty ran ride saw say she so soon that there they this too
        under want was well went what white who will with yes""",
    3: """after again an any as ask by could every fly from give going had has her him his how just
        know let live may of old once open over put round some stop take thank them then think walk
        were when""",
    4: """always around because been before best both buy call cold does don’t fast first five found
        gave goes green its made many off or pull read right sing sit sleep tell their these those
        upon us use very wash which why wish work would write your""",
    5: """about better bring carry clean cut done draw drink eight fall far full got grow hold hot
        hurt if keep kind laugh light long much myself never only own pick seven shall show six
        small start ten today together try warm""",
}
"""Pre-primer, primer, and the first, second and third grades."""


def sets(level: int) -> tuple[CardSet, ...]:
    return tuple(CardSet((Face(word),)) for word in LEVELS[level].split())
