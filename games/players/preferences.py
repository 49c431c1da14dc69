"""How one person likes the table to look, sound and move."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from games.players.language_names import LANGUAGES

PACES = ("slow", "normal", "fast", "step")
TIPS = ("pick", "target", "fish", "watch", "book")
TABLE_SWITCHES = ("pace", "sound", "muted", "large_cards")
"""What Speed, Sound and Bigger change."""
_SWITCH_VALUES = {"1": True, "on": True, "0": False}


@dataclass(frozen=True, slots=True)
class Preferences:
    pace: str = "normal"
    sound: bool = True
    read_aloud: bool = False
    pictures: bool = False
    large_cards: bool = False
    """The Bigger switch, which enlarges words too."""
    auto_draw: bool = False
    memory_helper: bool = False
    answer_self: bool = False
    """When asked, they hand over the cards or say "Go fish!" with a tap."""
    little_help: bool | None = None
    """Little ones has pictures, voice and answering. None until they first deal it or choose."""
    muted: bool = False
    """Silences sounds and voice without changing either choice."""
    language: str = ""
    """Empty until they pick one. Their device's is used meanwhile."""
    hat: int = 0
    """A pupil is given one to keep. Anyone else's depends on who sits beside them."""

    @classmethod
    def from_json(cls, data: Mapping[str, Any] | None) -> "Preferences":
        chosen = {name: value for name, value in (data or {}).items() if name in _NAMES}
        if chosen.get("language") not in LANGUAGES:
            chosen.pop("language", None)
        return cls(**{"answer_self": chosen.get("pictures", False)} | chosen)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def for_game(self, *, little_ones: bool) -> "Preferences":
        """As a table obeys them. `Switches.obey` does the same in the browser."""
        if little_ones and self.little_help:
            return replace(self, pictures=True, read_aloud=True, answer_self=True)
        return self

    def changed_by(self, form: Mapping[str, Any]) -> "Preferences":
        """With what a form chose. A choice that is absent or unknown stays as it was."""
        changes: dict[str, Any] = {
            name: _SWITCH_VALUES[form[name]]
            for name in _NAMES
            if name not in ("pace", "language", "hat") and form.get(name) in _SWITCH_VALUES
        }
        if form.get("pace") in PACES:
            changes["pace"] = form["pace"]
        if form.get("language") in LANGUAGES:
            changes["language"] = form["language"]
        if changes.get("pictures", self.pictures) != self.pictures:
            # "Pictures and voice" is one switch, though these can be set alone afterwards.
            changes["read_aloud"] = changes["answer_self"] = changes["pictures"]
        return replace(self, **changes)


_NAMES = tuple(field.name for field in fields(Preferences))
