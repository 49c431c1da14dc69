"""What each of `preferences.PACES` is called."""

from django.utils.translation import gettext_lazy as _

PACE_NAMES = {
    "slow": _("Slow"),
    # Translators: A pace, between Slow and Fast.
    "normal": _("Normal"),
    "fast": _("Fast"),
    "step": _("Step by step"),
}
