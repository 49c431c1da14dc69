"""The no-scroll layout in the longest language and from the right. `--slow` tries every size."""

from datetime import timedelta

import pytest

from tests.browser.screens import ALL_TIPS, PHONE, SIZES, SMALL_PHONE
from tests.browser.test_daily import FILL, day_shown
from tests.browser.test_home import OUT_OF_REACH
from tests.browser.test_layout import TABLES, staged
from tests.browser.test_voice import WITH_HERS
from tests.cluster.visitors import Visitor
from tests.names import LONG_NAMES

LANGUAGES = ("de", "ar")
WAYS_IN = "[data-door], .little-game, .change, .who, .carry-on a"


@pytest.fixture
def sizes(thorough):
    return SIZES if thorough else SIZES[:3:2]


def in_each_language(person, languages=LANGUAGES):
    """Reloads the page in one language after another."""
    for language in languages:
        cookie = {"name": "gofish_language", "value": language, "domain": "127.0.0.1", "path": "/"}
        person.context.add_cookies([cookie])
        person.page.reload()
        yield language
        audited = person.page.evaluate(
            "[document.documentElement.lang.toLowerCase(), document.dir]"
        )
        assert audited == [language, "rtl" if language == "ar" else "ltr"]


def faults_of(person, sizes, label, first_screen=None):
    """With `first_screen` the page may scroll, but those things must be in reach without."""
    faults = []
    for size in sizes:
        found = person.resize(size).layout_faults(may_scroll=bool(first_screen))
        if first_screen:
            found += person.page.evaluate(OUT_OF_REACH, first_screen)
        faults += [f"{label} at {size}: {fault}" for fault in dict.fromkeys(found)]
    return faults


def send(person, form, **fields):
    with person.page.expect_navigation():
        person.page.locator(form).evaluate(
            """(form, fields) => {
              for (const [name, value] of Object.entries(fields)) form.elements[name].value = value;
              form.submit();
            }""",
            fields,
        )
    return person


def test_the_worst_tables_fit(screen, server, sizes, thorough):
    person = screen()
    tables = staged(person, server, TABLES if thorough else [("early", 6), ("over", 3)])
    faults = []
    for language in in_each_language(person):
        for table, url in tables.items():
            faults += faults_of(person.at_staged(url), sizes, f"{language} {table}")
            if person.phase == "ask":
                person.press(".stack", 1)
                faults += faults_of(person, sizes, f"{language} {table}, lifted")
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_portuguese_and_chinese_fit_the_smallest_phone(screen, server):
    person = screen(SMALL_PHONE)
    tables = staged(person, server, [*TABLES[:2], *TABLES[4:6], ("over", 2), ("over", 3)])
    urls, faults = [*tables.values(), f"/t/{person.deal(players=4)}/"], []
    for language in in_each_language(person.open(), ("pt-br", "zh-hans")):
        for number, url in enumerate(urls):
            faults += faults_of(person.at_staged(url), [SMALL_PHONE], f"{language} {number}")
            if person.phase == "ask":
                person.press(".stack", 1)
                faults += faults_of(person, [SMALL_PHONE], f"{language} {number}, lifted")
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_a_seat_request_between_two_long_names_leaves_your_own_move_clear(screen, server, sizes):
    person = screen()
    [url] = staged(person, server, [("early", 6)]).values()
    person.at_staged(url)
    asker = Visitor(server.url).get(url + "seat/")
    asker.submit("form#ask-for-seat", target="1", name=LONG_NAMES[2])
    faults = []
    for language in in_each_language(person, ("en", *LANGUAGES)):
        person.page.locator("#notices [data-notice=request]").wait_for()
        faults += faults_of(person, sizes, language)
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_home_and_the_lobby_keep_what_is_needed_in_the_first_screen(screen, server, sizes):
    host = screen().play_computer(players=6, preset="little").open("/friends/")
    lobby = "/t/" + send(host, "#new-table", name=LONG_NAMES[4], players="6").token + "/"
    for name in LONG_NAMES[:4]:
        Visitor(server.url).get(lobby).submit("form#sit", name=name)
    faults = []
    for language in in_each_language(host):
        needed = "#bank li, [data-code], [data-copy], #start button"
        faults += faults_of(host, sizes, f"{language} lobby", needed)
        faults += faults_of(host.open(), sizes, f"{language} home", WAYS_IN)
        host.open(lobby)
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_a_newcomers_pages_keep_the_next_step_in_the_first_screen(screen, server):
    lobby = Visitor(server.url).get("/friends/").submit("form#new-table", name=LONG_NAMES[0]).path
    pages = dict.fromkeys(("/friends/", "/new/", "/settings/", "/how-to-play/"), "main .sun")
    pages |= {"/": WAYS_IN, "/daily/": "#play", "/friends/join/": "#join", lobby: "#sit button"}
    person, faults = screen().open(), []
    for language in in_each_language(person):
        for path, needed in pages.items():
            faults += faults_of(person.open(path), SIZES, f"{language} {path}", needed)
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_a_first_game_fits_from_the_tip_to_being_asked(screen, server):
    faults = []
    for language in LANGUAGES:
        person = screen(SMALL_PHONE, steps="watched", locale=language).play_computer(players=4)
        faults += faults_of(person, SIZES, f"{language} tip")
        [url] = staged(person, server, [WITH_HERS], "dealt_as").values()
        person.prefer(answer_self=1, auto_draw=1, pace="fast").open(url).at_table()
        person.press("#rank-3")
        faults += faults_of(person, SIZES, f"{language} asking")
        person.press(".ask")
        person.page.locator("#table[data-answering]").wait_for()
        faults += faults_of(person, SIZES, f"{language} asked")
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_waiting_for_a_friend_fits(screen, server):
    host = Visitor(server.url).get("/friends/")
    host.submit("form#new-table", name=LONG_NAMES[0], players="4")
    guest = send(screen().open(host.path), "#sit", name=LONG_NAMES[1]).prefer(tips=ALL_TIPS)
    host.get(host.path).submit("form#start")
    guest.at_table()
    faults = []
    for language in in_each_language(guest):
        faults += faults_of(guest.at_table(), SIZES, language)
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_the_curtain_fits(screen):
    tablet = screen().open("/together/")
    for field, name in zip(tablet.page.locator("[name=name]").all(), LONG_NAMES, strict=False):
        field.fill(name)
    send(tablet, "#together", computers="3").at_table()
    faults = []
    for language in in_each_language(tablet):
        assert tablet.at_table().phase == "pass"
        faults += faults_of(tablet, SIZES, language)
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_a_full_leaderboard_fits_the_smallest_phone_in_every_language(screen, server):
    person, faults = screen(SMALL_PHONE).open("/daily/"), []
    server.run(FILL.format(day=(day := day_shown(person) - timedelta(days=30))))
    person.open(f"/daily/{day}/")
    for language in in_each_language(person, ("es", "fr", "de", "pt-br", "ar")):
        assert person.page.locator("#places tbody tr").count() >= 10
        for size in (PHONE, SMALL_PHONE):
            found = person.resize(size).layout_faults(may_scroll=True)
            faults += [f"{language} at {size}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
