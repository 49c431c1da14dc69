"""Who the computers are. Any of them plays at any level.

A company is a key of `COMPANIES`, or the initials of computers who were picked one by one: "TJ".
"""

from collections.abc import Collection

COMPANIES = {"wren": ("Wren", "Buck", "Tess"), "mabel": ("Mabel", "Otto", "June")}
DEFAULT_COMPANY = "wren"
CAST = tuple(name for names in COMPANIES.values() for name in names)

_BY_INITIAL = {name[0]: name for name in CAST}


def computer_names(company: str, count: int) -> tuple[str, ...]:
    """The names of `count` computers. Larger tables borrow from the rest of the cast."""
    if company == "mabel" and count == 1:
        return ("Otto",)
    members = COMPANIES.get(company) or [_BY_INITIAL[initial] for initial in company]
    return (*members, *(name for name in CAST if name not in members))[:count]


def company_of(names: Collection[str]) -> str:
    """The company that seats exactly these computers."""
    picked = tuple(name for name in CAST if name in names)
    named = (key for key in COMPANIES if computer_names(key, len(picked)) == picked)
    return next(named, "".join(name[0] for name in picked))


def is_company(company: str) -> bool:
    initials = set(company) & _BY_INITIAL.keys()
    return company in COMPANIES or 0 < len(initials) == len(company)
