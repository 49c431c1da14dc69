class ClassError(Exception):
    """Nothing was changed. Its text is a sentence for the page."""
