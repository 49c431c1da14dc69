"""Whatever is sent, nothing crashes; and what is refused changes nothing."""

import json
from urllib.parse import quote, urlencode

import pytest
from django.core.cache import cache
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.engine.record import Record, RecordError
from games.players.viewer import Viewer
from games.tables.models import Game, Seat, Table
from games.tables.operations import dispatch
from games.tables.operations.actions import ACTIONS
from games.tables.play import turns
from games.tables.play.protocol import Message
from games.tables.render.updates import answer_to
from tests.forms import form_fields
from tests.people import Person

pytestmark = pytest.mark.django_db
on_one_table = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])

AWKWARD = [
    *("", " ", "\0", "a\0b", "-1", "0", "1", "2", "7", "²", "٣", "1e9", "9" * 15, "9" * 5000),
    *("A", "10", "<b>", "{0}", "%s", "\u202e", "\r\n", "//elsewhere", "/t/x/", "http://["),
]
words = st.sampled_from(AWKWARD) | st.text(max_size=30)
values = st.recursive(
    words | st.just("\ud800") | st.integers(-2, 9) | st.integers() | st.floats() | st.booleans(),
    lambda inner: (
        st.none() | st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3)
    ),
    max_leaves=4,
)
MESSAGE_FIELDS = ("id", "version", "rank", "target", "player", "reaction", "step", "look")
DOINGS = st.sampled_from([*ACTIONS, "sync", "beat", "react", "decline"])


def stored():
    return [list(model.objects.order_by("pk").values()) for model in (Table, Game, Seat)]


@pytest.fixture
def table():
    """A host whose turn it is, and a guest."""
    host = Person().host(players=3)
    guest = Person().sit(host.url)
    return host.reload().submit("form#start"), guest.reload()


@on_one_table
@given(
    do=DOINGS,
    fields=st.dictionaries(st.sampled_from([*MESSAGE_FIELDS, "do", "waiting", "stage"]), values),
    who=st.sampled_from([0, 1, None]),
)
def test_any_socket_message_is_answered_and_a_refused_one_changes_nothing(table, do, fields, who):
    host = table[0]
    viewer = Viewer() if who is None else Viewer.of(table[who].player)
    plausible = {"do": do, "version": host.version, "stage": f"1-{who}", "rank": host.hand[0][:-1]}
    message = Message.from_json(json.dumps(plausible | fields))
    cache.clear()
    before = stored()
    with transaction.atomic():
        outcome = dispatch.handle(host.token, viewer, message)
        assert json.loads(json.dumps(answer_to(message, outcome, viewer)))["version"]
        if outcome.refusal or who is None or message.do not in ACTIONS:
            assert stored() == before
        transaction.set_rollback(True)


@given(st.text() | values.map(json.dumps))
def test_any_text_reads_as_a_message(text):
    assert len(Message.from_json(text).do) <= 40


@pytest.fixture
def forms(table):
    """Every form that a host and a stranger are shown, with whom it was shown to."""
    host, stranger = table[0], Person()
    playing, lobby = host.url, host.host().url
    pages = ["/", "/new/", "/friends/", "/settings/", "/daily/", "/me/", playing, lobby]
    pages += ["/account/signup/", "/account/login/", f"{playing}seat/", f"{lobby}arrange/"]
    found = {}
    for person in (host, stranger):
        for page in pages:
            for form in person.get(page).page.select("form"):
                names = sorted({field["name"] for field in form.select("[name]")} | {"next"})
                names = tuple(name for name in names if name != "csrfmiddlewaretoken")
                found[person, form.get("method", "get"), form.get("action") or page, names] = form
    assert len(found) > 12
    return [(*key, form_fields(form)) for key, form in found.items()]


# PostgreSQL refuses text and numbers that SQLite takes.
@pytest.mark.postgres
@on_one_table
@given(data=st.data())
def test_no_form_crashes_and_a_refused_one_changes_no_table(forms, data):
    person, method, action, names, defaults = forms[data.draw(st.integers(0, len(forms) - 1))]
    spoiled = data.draw(st.dictionaries(st.sampled_from(names), words, min_size=1, max_size=3))
    fields = urlencode(defaults | spoiled, doseq=True)
    cookies = {name: cookie.value for name, cookie in person.client.cookies.items()}
    cache.clear()
    before = stored()
    with transaction.atomic():
        if method == "post":
            response = person.client.post(action, fields, "application/x-www-form-urlencoded")
        else:
            response = person.client.get(f"{action}?{fields}")
        assert response.status_code in (200, 302, 400, 404)
        if response.status_code != 302:
            assert stored() == before
        transaction.set_rollback(True)
    person.client.cookies.clear()
    person.client.cookies.load(cookies)


@pytest.mark.postgres
@settings(on_one_table, max_examples=on_one_table.max_examples // 6)
@given(typed=words | st.from_regex(r"[ /a-zA-Z\-ßﬁ]{3,8}", fullmatch=True))
def test_any_code_or_address_is_answered_and_changes_nothing(table, typed):
    host, before, part = table[0], stored(), quote(typed, safe="")
    cache.clear()
    for url in (
        *(f"/{part}", f"/t/{part}/", f"/daily/{part}/", f"{host.url}games/{part}/record/"),
        *(f"/friends/join/?code={part}", f"/how-to-play/?table={part}", f"/me/?page={part}"),
        *(f"{host.url}history/?step={part}", f"{host.url}news/?stage=1-0&step={part}"),
    ):
        assert host.client.get(url).status_code in (200, 301, 302, 403, 404), url
    assert stored() == before


@pytest.fixture
def record():
    return turns.played_out(Person().play_computer(players=3).state).record().to_line()


@on_one_table
@given(data=st.data(), value=values)
def test_a_spoiled_record_replays_or_names_its_fault(record, data, value):
    fields = json.loads(record) | {"first": 0, "rules": {"ranks": 13}}
    inside = fields
    while True:
        keys = sorted(inside) if isinstance(inside, dict) else range(len(inside))
        key = keys[data.draw(st.integers(0, 200)) % len(keys)]
        if not isinstance(inside[key], dict | list) or data.draw(st.booleans()):
            break
        inside = inside[key]
    inside[key] = value
    try:
        game = Record.parse(json.dumps(fields)).replay()
    except RecordError as error:
        outcome = str(error)
    else:
        outcome = sum(map(len, (*game.hands, game.pond))) + 4 * sum(map(len, game.books)) == 52
    assert outcome
