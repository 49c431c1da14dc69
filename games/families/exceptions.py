"""The ways in which a family says no. Each leaves it as it was."""


class FamilyError(Exception):
    """Its text is a sentence for the page."""


class OvertakenError(Exception):
    """While a request waited for the lock, its link was replaced or its sender left the family."""
