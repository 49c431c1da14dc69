"""Each question's prospects under "Ask for one card", and Sharp's score for it."""

from math import prod

from games.computers.calibration import doubted
from games.computers.memory import PLACE
from games.computers.named.belief import CardBelief
from games.computers.prospects import Prospect
from games.engine.cards import RANK_OF_FACE, RANKS, rank_of

BOOK = 1.0
"""For the chance of catching all that the rank lacks in this turn."""
SPARE = 0.1
"""For each card of the rank held beyond the first."""
REVEALS = -0.1
"""For showing the table a rank, while the pond has cards."""
OPEN = -0.5
"""For a sure hit that makes no book. It will keep, and whoever has the rest could take all."""


class CardAnalysis:
    def __init__(self, belief: CardBelief) -> None:
        self.belief, self.view = belief, belief.view
        self.options = _prospects(belief)

    def scores(self, options: list[Prospect]) -> list[float]:
        """The chance of a hit, and with books of four what the question builds and gives away."""
        if self.view.rules.pairs:
            return [option.chance for option in options]
        best: dict[int, dict[str, float]] = {}
        for option in self.options:
            chances = best.setdefault(option.rank, {})
            chances[option.face] = max(chances.get(option.face, 0.0), option.chance)
        return [
            option.chance
            + BOOK * prod((best[option.rank] | {option.face: option.chance}).values())
            + SPARE * (option.held - 1)
            + REVEALS * bool(self.view.pond and not self.has_shown(option))
            + OPEN * bool(option.sure and option.located < 4)
            for option in options
        ]

    def has_shown(self, option: Prospect) -> bool:
        assert self.view.seat is not None
        return self.belief.memory.has_shown(self.view.seat, RANKS[option.rank])

    def evidence(self, option: Prospect) -> int | None:
        memory, target, face = self.belief.memory, option.target, option.face
        if not self.belief.placed[target][face]:
            return None
        seen = memory.hands[target].shown[face]
        return memory.last_asked[target, face if seen else RANK_OF_FACE[face]]

    def stated_chance(self, option: Prospect) -> float:
        return doubted(option.chance)


def _prospects(belief: CardBelief) -> list[Prospect]:
    view, expected = belief.view, belief.expected()
    ranks, wanted, targets = list(map(rank_of, view.hand)), view.faces_wanted, view.targets
    bounds = {face: belief.bounds(face) for face in wanted}
    located = {rank: ranks.count(rank) for rank in ranks}
    for face in wanted:
        located[RANK_OF_FACE[face]] += sum(bounds[face][target][0] for target in targets)
    found = []
    for face in wanted:
        rank, copies = RANK_OF_FACE[face], belief.unseen[face]
        for target in targets:
            sure, most = bounds[face][target]
            miss = (1 - expected[face][target] / copies) ** copies if most > sure else 1.0
            found.append(
                Prospect(
                    target=target,
                    rank=PLACE[rank],
                    held=ranks.count(rank),
                    sure=sure,
                    located=located[rank],
                    sure_miss=not most,
                    gives=(0.0, 1.0) if sure else (miss, 1 - miss),
                    in_pond=expected[face][-1] if copies else 0.0,
                    face=face,
                )
            )
    return found
