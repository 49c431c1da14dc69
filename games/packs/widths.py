"""How wide words will be, where no browser can measure them first."""

from unicodedata import combining, east_asian_width


def ems(text: str) -> float:
    """An estimate for our own font, on the wide side for other scripts."""
    return round(sum(_ems_of(letter) for letter in text if not combining(letter)), 2)


def _ems_of(letter: str) -> float:
    if east_asian_width(letter) in "WF" or letter in "MWmw":
        return 1
    if letter.isupper() or letter > "\u036f":
        return 0.72
    return 0.32 if letter in "fijlrt' " else 0.6
