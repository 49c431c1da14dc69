"""The ready-made things that people can call out. There is no typed chat."""

from collections.abc import Iterable

from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.tables.wording.sentences import fill

REACTIONS = {
    "nice": ("star", _("Nice one!")),
    # Translators: A cheerful noise that a player can call out.
    "splash": ("splash", _("Splash!")),
    "thanks": ("heart", _("Thank you!")),
    "oops": ("rank-8", _("Oh no!")),
    "game": ("crown", _("Good game!")),
}


def left_by(name: str, kinds: Iterable[str]) -> SafeString:
    words = escape(" ".join(str(REACTIONS[kind][1]) for kind in kinds))
    # Translators: {words} is a greeting that they left, such as “Nice one!”
    return fill(gettext("{name} says “{words}”"), name=name, words=words)
