from tests.people import Person


def reader(asked_for):
    """Someone whose browser asks for these languages."""
    person = Person()
    person.client.defaults["HTTP_ACCEPT_LANGUAGE"] = asked_for
    return person


def language_of(person):
    return person.page.html["lang"]
