"""The ways in which a family says no. Each leaves it as it was."""


class FamilyError(Exception):
    """Its text is a sentence for the page."""
