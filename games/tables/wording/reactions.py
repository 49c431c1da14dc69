"""The ready-made things that people can call out. There is no typed chat."""

from django.utils.translation import gettext_lazy as _

REACTIONS = {
    "nice": ("star", _("Nice one!")),
    # Translators: A cheerful noise that a player can call out.
    "splash": ("splash", _("Splash!")),
    "thanks": ("heart", _("Thank you!")),
    "oops": ("rank-8", _("Oh no!")),
    "game": ("crown", _("Good game!")),
}
