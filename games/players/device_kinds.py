"""Enough about a device for its owner to tell it from their others, and no more."""

from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

UNKNOWN = _("A device")
KINDS = {
    # The first whose words are all in the browser's User-Agent.
    "iphone": (["iPhone"], "iPhone"),
    "ipad": (["iPad"], "iPad"),
    "android-phone": (["Android", "Mobile"], _("Android phone")),
    "android-tablet": (["Android"], _("Android tablet")),
    "chromebook": (["CrOS"], "Chromebook"),
    # Safari on an iPad says that it is on a Mac.
    "mac": (["Macintosh"], _("Mac or iPad")),
    "windows": (["Windows"], _("Windows computer")),
    "linux": (["Linux"], _("Linux computer")),
}


def kind_of(request: HttpRequest) -> str:
    agent = request.headers.get("User-Agent", "")
    found = (kind for kind, (words, _label) in KINDS.items() if all(w in agent for w in words))
    return next(found, "")


def label_of(kind: str) -> str:
    return str(KINDS[kind][1] if kind in KINDS else UNKNOWN)
