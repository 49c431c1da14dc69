"""The story that the look back leads with. It is told from one seat's views alone."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.computers.highlights import best_catch, turning_point, worst_loss, worst_miss
from games.computers.skill import marks_for
from games.engine.cards import RANK_OF_FACE, Face, Rank
from games.engine.moves import Ask
from games.engine.view import View
from games.tables.render.figures import figure, hats_at
from games.tables.wording import highlights as words
from games.tables.wording.voice import Voice


@dataclass(frozen=True, slots=True)
class Highlight:
    kind: str
    heading: str
    words: str
    figure: SafeString
    face: Face = ""
    step: int | None = None
    """The question to see it at. None where nothing of the kind happened."""

    @property
    def rank(self) -> Rank:
        return RANK_OF_FACE.get(self.face, "")


def highlights(end: View, turns: list[tuple[View, Ask]], voice: Voice) -> list[Highlight]:
    """`turns` are the viewer's own questions, each with the view before it."""
    if end.seat is None:
        return [*_best_of_all(end, voice), _turned(end, voice)]
    return [_best(end, turns, voice), _got_away(end, turns, voice), _turned(end, voice)]


def _cameo(seat: int, voice: Voice, mood: str) -> SafeString:
    return figure(voice.faces[seat], mood, hat=hats_at(voice)[seat])


def _best(end: View, turns: list[tuple[View, Ask]], voice: Voice) -> Highlight:
    assert end.seat is not None
    heading = _("Your best catch")
    asked = {len(view.questions) for view, _ask in turns}
    # The last book often falls to the only question left, which was nobody's doing.
    chosen = {len(view.questions) for view, _ask in turns if len(view.legal_asks) > 1}
    if catch := best_catch(end, chosen) or best_catch(end, asked):
        you, told = _cameo(end.seat, voice, "pleased"), words.caught(catch, voice)
        return Highlight("best", heading, told, you, catch.asked.face, catch.number)
    told_kindly = (
        _("The fish were shy this time.") if turns else _("You asked no questions this time.")
    )
    return Highlight("best", heading, told_kindly, _cameo(end.seat, voice, ""))


def _best_of_all(end: View, voice: Voice) -> list[Highlight]:
    """For someone who did not play."""
    if not (catch := best_catch(end, range(len(end.questions)))):
        return []
    asked, count = catch.asked, len(catch.asked.given) or 1
    sentence = ngettext(
        "{name} asked for {asked_ranks} and caught {count}.",
        "{name} asked for {asked_ranks} and caught {count}.",
        count,
    )
    told = voice.filled(sentence, asked.face, name=voice.name(asked.seat), count=count)
    angler = _cameo(asked.seat, voice, "pleased")
    return [Highlight("best", _("The best catch"), told, angler, asked.face, catch.number)]


def _got_away(end: View, turns: list[tuple[View, Ask]], voice: Voice) -> Highlight:
    assert end.seat is not None
    heading = _("The one that got away")
    if miss := worst_miss(marks_for(turns)):
        holder = _cameo(miss.better.target, voice, "pleased")
        return Highlight(
            "away", heading, words.missed(miss, voice), holder, miss.better.face, miss.number
        )
    if loss := worst_loss(end):
        taker, told = _cameo(loss.asked.seat, voice, "pleased"), words.lost(loss, voice)
        return Highlight("away", heading, told, taker, loss.asked.face, loss.number)
    # Translators: No fish got away: the player missed no chance.
    none = _("Not a single one did!")
    return Highlight("away", heading, none, _cameo(end.seat, voice, "pleased"))


def _turned(end: View, voice: Voice) -> Highlight:
    point = turning_point(end)
    told = words.turned(point.booked, len(end.winners) > 1, voice)
    winner = _cameo(point.booked.seat, voice, "pleased")
    heading = _("Where the game turned")
    return Highlight("turned", heading, told, winner, point.booked.rank, point.number)
