"""Who the computers are. Either company plays at any level."""

COMPANIES = {"wren": ("Wren", "Buck", "Tess"), "mabel": ("Mabel", "Otto", "June")}
DEFAULT_COMPANY = "wren"


def computer_names(company: str, count: int) -> tuple[str, ...]:
    """The names of `count` computers. Larger tables borrow from the other company."""
    if company == "mabel" and count == 1:
        return ("Otto",)
    others = (name for key, names in COMPANIES.items() if key != company for name in names)
    return (*COMPANIES[company], *others)[:count]
