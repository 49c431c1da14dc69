"""The lessons. An answer is only in the address, so nothing is stored and nothing counts."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import SafeString
from django.views.decorators.http import require_http_methods, require_safe

from games.computers.coach import review_of
from games.computers.companies import DEFAULT_COMPANY, computer_names
from games.computers.habits import Habit
from games.computers.lessons import LEARNER, positions
from games.engine.events import Asked
from games.engine.game import GameState
from games.packs.pack import CREATURES, NUMBERS
from games.players.identity import ensure_player, player_to_be, preferences_of
from games.players.languages import active_language
from games.tables.links import table_url
from games.tables.live.load import count_new_table
from games.tables.operations.practice import practise
from games.tables.render.coach import Note
from games.tables.render.known_table import KnownTable
from games.tables.wording.lessons import lesson_for
from games.tables.wording.naming import computer_name
from games.tables.wording.story import story
from games.tables.wording.voice import Voice


@require_safe
def lessons(request: HttpRequest) -> HttpResponse:
    return render(request, "tables/lessons.html", {"lessons": list(map(lesson_for, Habit))})


@require_http_methods(["GET", "HEAD", "POST"])
def lesson(request: HttpRequest, name: str, step: int = 1) -> HttpResponse:
    """One position, and the verdict on a `rank` and `target`. A POST deals it as practice."""
    habits = list(Habit)
    if name not in habits or not 1 <= step <= len(positions(Habit(name))):
        raise Http404
    habit = Habit(name)
    position = positions(habit)[step - 1]
    if request.method == "POST":
        count_new_table(request)
        once = request.POST.get("once", "")
        return redirect(table_url(practise(ensure_player(request), position, LEARNER, once)))
    game, words = position.replay(), lesson_for(habit)
    view, voice = game.view(LEARNER), _voice(request, position.players)
    note = _answer(request, game, voice)
    solved = note is not None and not note.review.slip
    # Remembering is this lesson's task, so its cards are drawn only once there is an answer.
    listening = habit is Habit.LISTEN and not note
    following = habits[habits.index(habit) + 1 :]
    context = {
        "lesson": words,
        "step": step,
        "steps": range(1, len(words.prompts) + 1),
        "prompt": words.prompts[step - 1],
        "heard": [
            line.text if line.event.given else line.sentences[0]
            for line in story(view, voice)
            if listening and isinstance(line.event, Asked)
        ],
        "happened": _happened(note) if note else [],
        "table": KnownTable.of(
            view, voice, note.review.made.ask if note and solved else None, not listening
        ),
        "note": note,
        "solved": solved,
        "picking": not solved,
        "next_lesson": lesson_for(following[0]) if following else None,
    }
    return render(request, "tables/lesson.html", context)


def _answer(request: HttpRequest, game: GameState, voice: Voice) -> Note | None:
    view, sent = game.view(LEARNER), (request.GET.get("rank"), request.GET.get("target"))
    for ask in view.legal_asks:
        if (ask.face, str(ask.target)) == sent:
            after = game.play(ask).after_due_draws().view(LEARNER)
            return Note(review_of(view, ask), view, after, [voice] * len(after.log))
    return None


def _happened(note: Note) -> list[SafeString]:
    """All that followed the question."""
    lines = story(note.after, note.voice, len(note.before.log))
    return [sentence for line in lines for sentence in line.sentences][1:]


def _voice(request: HttpRequest, seats: int) -> Voice:
    faces = [name.lower() for name in computer_names(DEFAULT_COMPANY, seats - 1)]
    return Voice(
        names=("", *map(computer_name, faces)),
        faces=(player_to_be(request).animal, *faces),
        you=LEARNER,
        pack=CREATURES if preferences_of(request).pictures else NUMBERS,
        pairs=False,
        language=active_language(),
    )
