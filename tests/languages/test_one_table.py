"""Several languages at one table, in one process."""

import json
import re
from functools import cache

import pytest
from asgiref.sync import sync_to_async
from django.utils import dates, translation

from tests.languages import tour
from tests.languages.faults import words_of
from tests.languages.readers import TRANSLATED, catalogue_of, language_of, lines_in, reader
from tests.tables.helpers import act_as_script, news
from tests.tables.sharing.devices import ann_and_bo, key_of, miss
from tests.tables.views.test_socket import Line

pytestmark = pytest.mark.django_db

WORD = re.compile(r"[\u3400-\u9fff]|[^\W\d_\u3400-\u9fff]{2,}")
NOT_WORDS = 'option, #language span, [translate="no"]:not(bdi), input, .code, bdi:not([translate])'
LEFT_FOR_THE_SCRIPT = re.compile(r'(data-stock="their-turn">[^<]*)\{name\}')


def words_in(text):
    return set(WORD.findall(text.casefold()))


@cache
def vocabulary(language):
    catalogue = catalogue_of(language)
    texts = [text for each in catalogue for text in (each.msgstr, *each.msgstr_plural.values())]
    with translation.override(language):
        for names in (dates.WEEKDAYS, dates.MONTHS, dates.MONTHS_3, dates.MONTHS_ALT):
            texts += map(str, names.values())
    return words_in(" ".join([*map(words_of, texts), *tour.NAMES, tour.USERNAME]))


def strays(language, markup):
    """Words that the language's catalogue does not have, alone or joined to another or a letter."""
    known = vocabulary(language)

    def is_joined(word):
        halves = ((word[:at], word[at:]) for at in range(1, len(word)))
        return any(
            ((len(a) == 1 and not a.isascii()) or a in known) and b in known for a, b in halves
        )

    filled = (LEFT_FOR_THE_SCRIPT.sub(r"\1", html) for html in markup)
    lines = (line for html in filled for line in lines_in(html, NOT_WORDS))
    found = words_in(re.sub(r"\S*(://|gofish_)\S*", "", " ".join(lines))) - known
    return {word for word in found if not is_joined(word)}


def markup_in(updates):
    """All that a screen would draw or say."""
    parts = {}
    for update in updates:
        notices = update.get("notices") or {}
        yield from (update.get("refusal", ""), notices.get("html", ""), *update.get("recap", ()))
        yield from (item["words"] for item in notices.get("news", ()))
        for step in update.get("steps", [update]):
            changed = step.get("board", {}).get("parts", {})
            parts.update(changed)
            yield from (parts[name] for name in changed)
            yield from step.get("sentences", ())
            yield from (beat.get("aloud", "") for beat in step.get("beats", ()))


def seated(languages):
    """Half of them go by their browser, and half have picked a language against it."""
    people = [
        reader("en").get("/").submit("form#language", language=each) if n % 2 else reader(each)
        for n, each in enumerate(languages)
    ]
    host = people[0].host(players=len(people), preset="little")
    for guest in people[1:]:
        guest.sit(host.url)
    host.reload().submit("form#start")
    return [person.reload() for person in people]


def line_of(person):
    line, asked_for = Line(person), person.client.defaults["HTTP_ACCEPT_LANGUAGE"]
    line.socket.scope["headers"].append((b"accept-language", asked_for.encode()))
    return line


def pages_of(person):
    tab, addresses = person.another_tab(), ("", "history/", "menu/", "books/", "games/1/")
    return [tab.get(person.url + address).response.content.decode() for address in addresses]


@pytest.mark.django_db(transaction=True)
@pytest.mark.asyncio
async def test_six_languages_share_a_table_with_no_stray_english_and_no_mixing():
    people = await sync_to_async(seated)(TRANSLATED[:6])
    lines = [await line_of(person).open() for person in people]
    state = await sync_to_async(lambda: people[0].state)()
    while not state.over:
        view = state.game.view(state.game.turn)
        move = {"do": "fish"}
        if asks := view.legal_asks:
            ask = asks[state.version * 7 % len(asks)]
            move = {"do": "ask", "rank": ask.rank, "target": ask.target}
        if state.version < 8:
            refused = await lines[view.seat - 1].send("fish", version=state.version)
            assert refused["refusal"]
        await lines[view.seat].send(**move, version=state.version)
        state = await sync_to_async(lambda: people[0].state)()
        for line in lines:
            await line.reach(len(state.moves))
    for language, person, line in zip(TRANSLATED, people, lines, strict=False):
        await line.socket.disconnect()
        updates = [json.loads(text) for text in line.received]
        assert {update.get("language", language) for update in updates} == {language}
        markup = {*markup_in(updates), *await sync_to_async(pages_of)(person)}
        assert len(markup) > 50
        assert strays(language, ["<hr>".join(markup)]) == set(), language


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_search_for_strays_finds_every_other_language(language):
    for other in {"en", *TRANSLATED} - {language}:
        with translation.override(other):
            assert strays(language, [translation.gettext("Pick one of your cards first.")]), other


@pytest.mark.slow
@pytest.mark.parametrize("language", TRANSLATED)
def test_every_page_and_a_whole_game_are_in_the_readers_language(language):
    stops = [*tour.pages(language), *tour.game(language, pictures=True, preset="little")]
    assert strays(language, (html for _, html in stops)) == set()


def test_a_change_in_one_tab_reaches_another_by_polling_and_by_post():
    person = reader("en").play_computer()
    person.another_tab().get("/").submit("form#language", language="de")
    for update in (news(person), act_as_script(person, "ask", rank="none", target=1)):
        assert update["language"] == "de"
        assert update["board"]
        assert strays("de", markup_in([update])) == set()


@pytest.mark.django_db(transaction=True)
@pytest.mark.asyncio
async def test_a_change_in_one_tab_reaches_anothers_socket():
    person = await sync_to_async(lambda: reader("en").play_computer())()
    line, tab = await Line(person).open(), person.another_tab()
    await sync_to_async(lambda: tab.get("/").submit("form#language", language="fr"))()
    assert (await line.until(lambda update: "board" in update))["language"] == "fr"
    await line.socket.disconnect()


def test_what_a_page_fetches_is_in_that_pages_language():
    person = reader("en").play_computer()
    panel = person.client.get(person.url + "history/", headers={"Page-Language": "pt-BR"})
    assert strays("pt-br", [panel.content.decode()]) == set()


@pytest.fixture
def tablet():
    """Ann reads Spanish. Bo has picked nothing, so he reads what the browser asks for."""
    tablet = ann_and_bo()
    tablet.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    return tablet.get(tablet.url + "menu/").submit("form#language", language="es")


def test_a_shared_device_follows_the_seat_from_the_curtain_on(tablet):
    assert (tablet.phase, language_of(tablet)) == ("pass", "es")
    miss(tablet, "K", 1)
    assert (tablet.reload().phase, language_of(tablet)) == ("pass", "de")
    table = tablet.submit("form#reveal").url
    assert language_of(tablet.get(table + "history/")) == "de"
    assert tablet.page.select_one("#language [name=player]")["value"] == str(key_of("Bo"))
    assert language_of(tablet.get("/")) == "es"


def test_the_steps_that_end_a_turn_are_in_the_movers_language(tablet):
    tablet.submit("form#reveal").submit("form#ask", rank="K", target=1)
    update = act_as_script(tablet, "fish")
    assert ([step["board"]["language"] for step in update["steps"]], update["language"]) == (
        ["es"],
        "de",
    )
    assert strays("es", update["steps"][0]["sentences"]) == set()
    assert strays("de", [update["then"]["parts"]["curtain"]]) == {"bo"}
