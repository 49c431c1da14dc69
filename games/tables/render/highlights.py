"""The story that the look back leads with. It is told from one seat's views alone."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.computers.highlights import best_catch, losses, turning_point, worst_loss, worst_miss
from games.computers.skill import marks_for, never_taken
from games.engine.cards import RANK_OF_FACE, Face, Rank
from games.engine.events import Asked
from games.engine.moves import Ask
from games.engine.view import View
from games.tables.render.credits import Credit, Credits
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
    unasked: bool = False
    """That question was for something else, so its page must tell of this one too."""

    @property
    def link(self) -> str:
        return "" if self.step is None else f"?step={self.step}" + "&missed=1" * self.unasked

    @property
    def rank(self) -> Rank:
        return RANK_OF_FACE.get(self.face, "")


def highlights(end: View, turns: list[tuple[View, Ask]], credits: Credits) -> list[Highlight]:
    """`turns` are the viewer's own questions, each with the view before it."""
    along = credits.along(end)
    asking = [credit for credit, e in zip(along, end.log, strict=True) if isinstance(e, Asked)]
    if end.seat is None:
        return [*_best_of_all(end, asking), _turned(end, along)]
    best = _best(end, turns, asking, credits.voice)
    return [best, *_got_away(end, turns, asking, credits.voice, best.rank), _turned(end, along)]


def _cameo(seat: int, voice: Voice, mood: str = "pleased") -> SafeString:
    return figure(voice.faces[seat], mood, hat=hats_at(voice)[seat])


def _best(
    end: View, turns: list[tuple[View, Ask]], asking: list[Credit], voice: Voice
) -> Highlight:
    assert end.seat is not None
    heading = _("Your best catch")
    asked = {len(view.questions) for view, _ask in turns}
    # The last book often falls to the only question left, which was nobody's doing.
    chosen = {len(view.questions) for view, _ask in turns if len(view.legal_asks) > 1}
    if catch := best_catch(end, chosen) or best_catch(end, asked):
        told, you = words.caught(catch, asking[catch.number].voice), _cameo(end.seat, voice)
        return Highlight("best", heading, told, you, catch.asked.face, catch.number)
    told_kindly = (
        _("The fish were shy this time.") if turns else _("You asked no questions this time.")
    )
    return Highlight("best", heading, told_kindly, _cameo(end.seat, voice, ""))


def _best_of_all(end: View, asking: list[Credit]) -> list[Highlight]:
    """For someone who did not play."""
    if not (catch := best_catch(end, range(len(end.questions)))):
        return []
    asked, count, voice = catch.asked, len(catch.asked.given) or 1, asking[catch.number].voice
    sentence = ngettext(
        "{name} asked for {asked_ranks} and caught {count}.",
        "{name} asked for {asked_ranks} and caught {count}.",
        count,
    )
    told = voice.filled(sentence, asked.face, name=voice.name(asked.seat), count=count)
    angler = _cameo(asked.seat, voice)
    return [Highlight("best", _("The best catch"), told, angler, asked.face, catch.number)]


def _got_away(
    end: View, turns: list[tuple[View, Ask]], asking: list[Credit], voice: Voice, best: Rank
) -> list[Highlight]:
    """Nothing, if all that was lost is of the `best` catch's rank, or a rank that they paired."""
    assert end.seat is not None
    heading, marks = _("The one that got away"), marks_for(turns)
    seated = {number for number, credit in enumerate(asking) if end.seat not in credit.others}
    if miss := worst_miss(end, marks, best):
        told = words.missed(miss, asking[miss.number].voice)
        holder = _cameo(miss.better.target, voice)
        return [Highlight("away", heading, told, holder, miss.better.face, miss.number, True)]
    if loss := worst_loss(end, seated, best):
        told, taker = words.lost(loss, asking[loss.number].voice), _cameo(loss.asked.seat, voice)
        return [Highlight("away", heading, told, taker, loss.asked.face, loss.number)]
    if never_taken(marks) or losses(end, seated):
        return []
    # Translators: No fish got away: the player missed no chance.
    none = _("Not a single one did!")
    return [Highlight("away", heading, none, _cameo(end.seat, voice))]


def _turned(end: View, along: list[Credit]) -> Highlight:
    point = turning_point(end)
    voice = along[point.place].voice
    told = words.turned(point.booked, len(end.winners) > 1, voice)
    winner = _cameo(point.booked.seat, voice)
    heading = _("Where the game turned")
    return Highlight("turned", heading, told, winner, point.booked.rank, point.number)
