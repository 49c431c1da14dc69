from tests.people import Person

YES, NO = "form:has([value=let-in])", "form:has([value=decline])"


def ask_for_seat(url, target, person=None, **fields):
    asker = person or Person()
    return asker.get(url + "seat/").submit("form#ask-for-seat", target=target, **fields)


def notice(person):
    found = person.reload().page.select_one("[data-notice] p")
    return found.text.strip() if found else ""


def names(person):
    return [seat.name for seat in person.state.seats]
