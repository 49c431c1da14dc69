"""Which four letters make a code, how they are said aloud, and how typed ones are read."""

import re
import secrets
import unicodedata

from django.utils.translation import pgettext_lazy

LENGTH = 4

# No vowels, nor Y, so that a code is never a word.
WORDS = {
    # Translators: do not translate these. Choose a word that a child knows, of up to seven letters,
    # which begins with this letter; in another script, with its sound, or else the letter's name.
    "B": pgettext_lazy("spelling word for B", "Boat"),
    "C": pgettext_lazy("spelling word for C", "Crab"),
    "D": pgettext_lazy("spelling word for D", "Duck"),
    "F": pgettext_lazy("spelling word for F", "Fish"),
    "G": pgettext_lazy("spelling word for G", "Goose"),
    "H": pgettext_lazy("spelling word for H", "Hat"),
    "J": pgettext_lazy("spelling word for J", "Jelly"),
    "K": pgettext_lazy("spelling word for K", "King"),
    "L": pgettext_lazy("spelling word for L", "Lily"),
    "M": pgettext_lazy("spelling word for M", "Moon"),
    "N": pgettext_lazy("spelling word for N", "Net"),
    "P": pgettext_lazy("spelling word for P", "Pond"),
    "Q": pgettext_lazy("spelling word for Q", "Queen"),
    "R": pgettext_lazy("spelling word for R", "River"),
    "S": pgettext_lazy("spelling word for S", "Sun"),
    "T": pgettext_lazy("spelling word for T", "Turtle"),
    "V": pgettext_lazy("spelling word for V", "Violin"),
    "W": pgettext_lazy("spelling word for W", "Water"),
    "X": pgettext_lazy("spelling word for X", "X-ray"),
    "Z": pgettext_lazy("spelling word for Z", "Zebra"),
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
# Someone with a Russian or Greek keyboard types the capitals that look the same.
_LOOK_ALIKES = str.maketrans(
    "\u0412\u0421\u041d\u041a\u041c\u0420\u0422\u0425\u0392\u0397\u039a\u039c\u039d\u03a1\u03a4\u03a7\u0396",
    "BCHKMPTXBHKMNPTXZ",
)
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_LINK = re.compile(r"/t/([A-Za-z0-9_-]+)")


def is_fit(letters: str) -> bool:
    return not any(fragment in letters for fragment in UNKIND)


def random_letters() -> str:
    while not is_fit(letters := "".join(secrets.choice(list(WORDS)) for _n in range(LENGTH))):
        pass
    return letters


def letters_in(typed: str) -> str | None:
    """The four letters that were typed, or that end a pasted address. They may be no live code."""
    text = _plain(typed)
    last_part = re.split(r"[?#]", text)[0].rstrip("/").rpartition("/")[2]
    for candidate in (text, last_part):
        letters = letters_typed(candidate)
        if len(letters) == LENGTH and letters.isascii() and letters.isalpha():
            return letters
    return None


def letters_typed(typed: str) -> str:
    """In capitals, whatever the keyboard, and without spaces or dashes."""
    return _SEPARATORS.sub("", _plain(typed)).upper().translate(_LOOK_ALIKES)


def token_in(typed: str) -> str | None:
    """The token of a pasted table link."""
    link = _LINK.search(_plain(typed))
    return link[1].lower() if link else None


def latin_letters(typed: str) -> str:
    return re.sub("[^A-Z]", "", _plain(typed).upper())


def _plain(typed: str) -> str:
    """Without full-width forms, or the marks that come with a copy from an Arabic message."""
    return _DIRECTION_MARKS.sub("", unicodedata.normalize("NFKC", typed)).strip()
