"""A pack of the cards that a class muddled."""

from collections import Counter
from dataclasses import replace

from games.classes.learnt.report import Topic
from games.packs.handfuls import FEWEST
from games.packs.pack import CardSet, Pack


def muddled_sets(topic: Topic) -> list[CardSet]:
    """Both what was asked for and what was tapped instead. The most muddled come first."""
    counts: Counter[CardSet] = Counter()
    for asked, tapped, times in topic.tallies().muddles:
        for card in filter(None, (asked, tapped)):
            counts[card.of_set] += times
    return _without_repeats([each for each, _times in counts.most_common()])


def pack_of(topic: Topic, title: str) -> Pack | None:
    """If they are too few for a game, the lesson's least matched cards make up the number."""
    if not (muddled := muddled_sets(topic)):
        return None
    matched = {row.card: row.matched for row in topic.tallies().rows}
    others = [card.of_set for card in sorted(topic.cards, key=lambda card: matched.get(card, 0))]
    sets = _without_repeats([*muddled, *others])[: max(len(muddled), FEWEST)]
    if len(sets) < FEWEST:
        return None
    return replace(topic.pack, title=title, language=topic.language, sets=tuple(sets))


def _without_repeats(sets: list[CardSet]) -> list[CardSet]:
    """A pack that was edited between rounds may have had one face in two sets."""
    kept: list[CardSet] = []
    for each in sets:
        if not any(face in other.faces for other in kept for face in each.faces):
            kept.append(each)
    return kept
