"""One seat's view as the parts of the board, by element id."""

from collections.abc import Hashable
from typing import NamedTuple

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.computers.belief import known_ranks
from games.engine.events import Asked, DrewLucky
from games.engine.view import View
from games.tables.extra_links import Link, links_at
from games.tables.play.kinds import Kind
from games.tables.render import parts
from games.tables.render.drawing import draw
from games.tables.render.hand import Hand, Needs
from games.tables.render.scene import Scene
from games.tables.wording import prompts, talk
from games.tables.wording.voice import Voice


class Board(NamedTuple):
    phase: str
    parts: dict[str, Hashable]

    def html(self, since: "Board | None" = None) -> dict[str, SafeString]:
        """Each part that differs from the one in `since`, whole."""
        shown = since.parts if since else {}
        changed = {name: part for name, part in self.parts.items() if shown.get(name) != part}
        language = get_language()
        return {name: draw(part, language) for name, part in changed.items()}


def board_for(view: View, scene: Scene, *, passing: bool = False) -> Board:
    """A `passing` board is a moment on the way to the present, so it offers no move."""
    phase, voice = "wait" if passing else _phase(view, scene), scene.voice
    others = voice.others
    questions = _questions(view, len(others))
    named = view.rules.named
    wanted = view.faces_wanted if named else ()
    board: dict[str, Hashable] = {
        "strip": parts.Strip(scene.title, view.rules, view.books_left, voice.pack),
        **_seats(view, scene),
        **{f"last-{seat}": _last(seat, voice, questions.get(seat)) for seat in others},
        "pond": parts.Pond(view.pond, scene.token if scene.shared_by else ""),
        "talk": parts.Talk(voice, next(iter(questions.values()), None), view.pond > 0),
        "hand": Hand(view.hand, voice.pack, wanted, named and voice.pairs),
        "prompt": _prompt(view, scene, phase, passing),
        "ending": _ending(view, scene) if view.over else parts.Ending(),
    }
    if named and not voice.pairs:
        board["needs"] = Needs(wanted if phase == "ask" else (), voice.pack)
    if scene.shared_by:
        board |= _shared_parts(view, scene, phase, passing)
    return Board(phase, board)


def _phase(view: View, scene: Scene) -> str:
    if view.over:
        return "over"
    if not scene.own:
        theirs = any(seat.number == view.turn and not seat.stand_in for seat in scene.shared_by)
        return "pass" if theirs else "wait"
    if scene.own.stand_in or view.turn != view.seat:
        return "wait"
    return "fish" if view.draw_due else "ask"


def _seats(view: View, scene: Scene) -> dict[str, Hashable]:
    over, winners, leader = view.over, view.winners, view.uncatchable
    pack, pairs = scene.voice.pack, scene.voice.pairs
    helping = scene.preferences.memory_helper and scene.options.hints and not over
    known = known_ranks(view) if helping else None
    with_wins = over and (scene.options.abilities.keeps_tally or scene.number > 1)
    parading = _parading(view)
    board: dict[str, Hashable] = {}
    for number, sitter in enumerate(scene.sitters):
        cards, books, won = view.hand_sizes[number], view.books[number], number in winners
        turn, out = view.turn == number, not (cards or view.pond or over)
        chips = parts.Chips(known[number], pack, pairs) if known and number != view.seat else None
        wins = scene.seats[number].earlier_wins + won if with_wins else None
        board[f"seat-{number}"] = parts.Seat(
            sitter, cards, len(books), turn, out, leader == number, chips, won, wins
        )
        beside = () if number in parading else books
        board[f"catches-{number}"] = parts.Catches(number, beside, pack)
    return board


def _questions(view: View, others: int) -> dict[int, parts.Question]:
    """Each seat's last, newest first, kept until the viewer's own turn has come and gone."""
    found: dict[int, parts.Question] = {}
    log, lucky = view.log, False
    for place in range(len(log) - 1, -1, -1):
        event = log[place]
        if isinstance(event, Asked):
            if event.seat not in found:
                found[event.seat] = parts.Question(event, place, lucky)
            theirs = len(found) - (view.seat in found)
            if theirs == others or (theirs and event.seat == view.seat):
                break
        lucky = isinstance(event, DrewLucky)
    return found


def _last(seat: int, voice: Voice, question: parts.Question | None) -> Hashable:
    return parts.Last(voice, question) if question else parts.NoLast(seat)


def _prompt(view: View, scene: Scene, phase: str, passing: bool) -> Hashable:
    if phase == "ask":
        targets = tuple([seat for seat in scene.voice.others if view.hand_sizes[seat]])
        return parts.Asking(prompts.what_to_do(view), scene.voice, targets, view.rules.named)
    if phase == "fish":
        return parts.Prompt(prompts.what_to_do(view), "fish")
    if scene.own and scene.own.stand_in and not view.over:
        return parts.Prompt(prompts.standing_in(), "back")
    awaiting_stand_in = view.turn is not None and scene.seats[view.turn].stand_in
    button = "nudge" if awaiting_stand_in and scene.seated and not passing else ""
    if view.turn is None:
        return parts.Prompt()
    if view.seat is not None and view.is_out(view.seat):
        return parts.Prompt(prompts.out_of_cards(), button)
    if view.turn == view.seat:
        return parts.Prompt(prompts.your_turn(), button)
    return parts.Prompt(button=button, awaited=scene.voice.names[view.turn])


def _shared_parts(view: View, scene: Scene, phase: str, passing: bool) -> dict[str, Hashable]:
    stood_in_for = [seat for seat in scene.shared_by if seat.stand_in]
    absent = min(stood_in_for, key=lambda seat: seat.number != view.turn, default=None)
    returning = parts.Returning(scene.voice, absent.number, absent.player_id) if absent else None
    if phase == "pass":
        return {"curtain": parts.Curtain(scene.voice, view.turn, returning)}
    board: dict[str, Hashable] = {"curtain": parts.Curtain(scene.voice, None)}
    if returning and not scene.own and view.turn is not None:
        nudge = scene.seats[view.turn].stand_in and not passing
        board["prompt"] = parts.Prompt(button="nudge" if nudge else "", returning=returning)
    return board


def _parading(view: View) -> tuple[int, ...]:
    """Whose creatures parade at the end: the viewer's if they have won, or else every winner's."""
    winners = view.winners
    return (view.seat,) if view.seat is not None and view.seat in winners else winners


def _ending(view: View, scene: Scene) -> parts.Ending:
    winners, options, seated = view.winners, scene.options, scene.seated
    won = view.seat in winners or any(seat.number in winners for seat in scene.shared_by)

    def url(name: str) -> str:
        return reverse(name, args=[scene.token, scene.number]) if seated else ""

    links = links_at(scene.token, options, seated=True) if seated else ()
    if seated and options.kind is Kind.PRACTICE:
        links = (Link("new-game-link", reverse("new-game"), _("New game")),)
    return parts.Ending(
        result="won" if won else "lost",
        shared=len(winners) > 1,
        verdict=talk.verdict(view, scene.voice),
        kind_word=talk.kind_word_for_all() if scene.shared_by else talk.kind_word(view),
        parade=tuple(rank for seat in _parading(view) for rank in view.books[seat]),
        again=seated and options.abilities.may_be_rematched,
        links=links,
        results_url=options.results_url,
        closed=options.closed,
        skill_url=url("skill"),
        arrivals_url="" if options.abilities.is_supervised else url("arrivals"),
        look_back_url=url("look-back"),
        record_url="" if options.sealed else url("record"),
        pack=scene.voice.pack,
    )
