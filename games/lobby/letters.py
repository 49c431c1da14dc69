"""Which four letters make a code, how they are said aloud, and how typed ones are read."""

import re
import secrets
import unicodedata

from django.utils.translation import gettext_lazy as _

LENGTH = 4

# No vowels, nor Y, so that a code is never a word.
WORDS = {
    "B": _("Boat"),
    "C": _("Crab"),
    "D": _("Duck"),
    "F": _("Fish"),
    "G": _("Goose"),
    "H": _("Hat"),
    "J": _("Jelly"),
    "K": _("King"),
    "L": _("Lily"),
    "M": _("Moon"),
    "N": _("Net"),
    "P": _("Pond"),
    "Q": _("Queen"),
    "R": _("River"),
    "S": _("Sun"),
    "T": _("Turtle"),
    "V": _("Violin"),
    "W": _("Water"),
    "X": _("X-ray"),
    "Z": _("Zebra"),
}

# Rude or hateful words still show through without their vowels, and V can stand for U.
_UNKIND = """
    FCK FKK FKN FKRS FKRZ FKD FKS FCN
    FVC FVK FVQ FVX FQK FXK FKM PHK PHQ WTF STF GTF FFS MTHF MFK
    SHT SHJT SHVT CNT KNT CVN KVN QNT DCK DKS DKH CCK CKS PRCK PRK PSS TTS TWT TTZ BBS
    BTCH BCH BSTD BSTR SLT SLVT WHR WNK JZZ JSM CVM SPRM PNS VGN CLT DLD SXX SXS SCK SVK SVX
    PRN XXX BDSM MLF NSFW BLLS BLLX BLLK CRP DMN TRD FRT BVM BVT RPST RPD PDPH PDF KLL
    NGG NGR NGZ NGS FGG FGT FGS KKK KKS NZS NZZ HTLR HLTR SSS HHH SPC SPK CHNK GKS WGS WPS
    PKS JWS JWZ DKZ TRN RTRD RTD SPZ SPST GPS CNS ZG WP
"""
UNKIND = tuple(_UNKIND.split())
_SEPARATORS = re.compile(r"[\W_]+")
_LINK = re.compile(r"/t/([A-Za-z0-9_-]+)")


def is_fit(letters: str) -> bool:
    return not any(fragment in letters for fragment in UNKIND)


def random_letters() -> str:
    while not is_fit(letters := "".join(secrets.choice(list(WORDS)) for _n in range(LENGTH))):
        pass
    return letters


def letters_in(typed: str) -> str | None:
    """The four letters that were typed, or that end a pasted address. They may be no live code."""
    text = unicodedata.normalize("NFKC", typed).strip()
    last_part = re.split(r"[?#]", text)[0].rstrip("/").rpartition("/")[2]
    for candidate in (text, last_part):
        letters = _SEPARATORS.sub("", candidate).upper()
        if len(letters) == LENGTH and letters.isascii() and letters.isalpha():
            return letters
    return None


def token_in(typed: str) -> str | None:
    """The token of a pasted table link."""
    link = _LINK.search(unicodedata.normalize("NFKC", typed))
    return link[1].lower() if link else None
