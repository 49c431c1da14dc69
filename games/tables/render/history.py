"""History's rows: each question with all that came of it, a page at a time."""

from dataclasses import dataclass
from typing import Any

from games.engine.events import Asked
from games.engine.view import View
from games.tables.render.credits import Credit, Credits
from games.tables.render.emblems import emblem
from games.tables.render.figures import art, portrait_of

QUESTIONS_A_PAGE = 100


@dataclass(frozen=True, slots=True)
class HistoryPage:
    exchanges: list[dict[str, Any]]
    """Newest first."""
    older: int | None
    newer: int | None
    """The questions at the top of the pages on either side, if there are such pages."""


def history_page(view: View, credits: Credits, top: int | None = None) -> HistoryPage:
    """From question `top`, counted from 0, backwards. By default from the latest."""
    places = [place for place, event in enumerate(view.log) if isinstance(event, Asked)]
    latest = len(places) - 1
    top = latest if top is None else min(top, latest)
    first = max(top + 1 - QUESTIONS_A_PAGE, 0)
    start, end = places[first] if first else 0, places[top + 1] if top < latest else None
    rows: list[dict[str, Any]] = []
    numbers = iter(range(first, top + 1))
    for line, credit in credits.story(view, start, end):
        event = line.event
        teller = event.seat, credit.voice.names[event.seat]
        if isinstance(event, Asked) or not rows or teller != rows[-1]["teller"]:
            face = getattr(event, "face", getattr(event, "rank", ""))
            rows.append(
                {
                    "teller": teller,
                    "question": next(numbers) if isinstance(event, Asked) else None,
                    "portrait": _portrait(credit, event.seat),
                    "emblem": emblem(face, credit.voice.pack) if face else "",
                    "sentences": [],
                }
            )
        rows[-1]["sentences"].append(line.text)
    return HistoryPage(
        rows[::-1],
        older=first - 1 if first else None,
        newer=min(top + QUESTIONS_A_PAGE, latest) if top < latest else None,
    )


def _portrait(credit: Credit, seat: int) -> str:
    if seat not in credit.others:
        return portrait_of(credit.voice, seat)
    return art("icon-robot" if credit.others[seat] else "back", css="icon")
