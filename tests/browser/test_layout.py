"""The worst tables on the six screens: no scrolling, overlap, clipped text or small target."""

import json

import pytest

from tests.browser.screens import ALL_TIPS, PHONE, SIZES, SMALL_PHONE, TABLET

TABLES = [(kind, 6) for kind in ("early", "fish", "late", "pairs", "over")] + [
    (kind, seats) for seats in (2, 3, 4) for kind in ("early", "pairs", "over")
]
STILL_PARTS = """() => [".seats", "#pond", ".own-row", ".hand-place"].map(part => {
  const {top, height} = document.querySelector(part).getBoundingClientRect();
  return [Math.round(top), Math.round(height)];
})"""


def staged(person, server, tables):
    person.play_computer().prefer(tips=ALL_TIPS)
    code = (
        "import json; from tests.browser.staging import worst_case;"
        f"print(json.dumps([worst_case({person.token!r}, *table) for table in {tables!r}]))"
    )
    return dict(zip(tables, json.loads(server.run(code)), strict=True))


def assert_fits(person, tables, sizes, may_scroll=False):
    faults = []
    for table, url in tables.items():
        person.open(url).at_table()
        for lifted in (False, True) if person.phase == "ask" else (False,):
            if lifted:
                person.press(".stack", 1)
            for size in sizes:
                found = person.resize(size).layout_faults(may_scroll)
                faults += [f"{table} at {size}: {fault}" for fault in found]
    assert not faults, "\n".join(dict.fromkeys(faults))


def test_the_worst_tables_fit_every_screen(screen, server):
    person = screen()
    tables = staged(person, server, TABLES)
    assert_fits(person, tables, SIZES)

    person.prefer(pictures=1)
    assert_fits(person, {key: tables[key] for key in TABLES[:4]}, SIZES)


def test_larger_cards_and_the_memory_helper_lose_nothing(screen, server):
    person = screen()
    tables = staged(person, server, [("early", 6), ("late", 2)])
    widths = []
    for large in (0, 1):
        person.open(tables["early", 6]).prefer(large_cards=large, memory_helper=large)
        person.open(tables["early", 6]).at_table()
        widths.append(person.page.evaluate("document.querySelector('#hand .card').offsetWidth"))
    assert widths[1] > widths[0] * 1.15
    assert_fits(person, tables, SIZES, may_scroll=True)


def test_nothing_is_lost_with_text_at_twice_the_size(screen, server):
    person = screen()
    tables = staged(person, server, [("early", 6), ("pairs", 2), ("over", 6)])
    session = person.context.new_cdp_session(person.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    assert person.open().page.evaluate("getComputedStyle(document.body).fontSize") == "36px"
    assert_fits(person, tables, SIZES, may_scroll=True)
    for size in (SMALL_PHONE, TABLET):
        for path in ("/", "/friends/", "/how-to-play/", "/settings/", "/friends/join/"):
            assert (path, person.resize(size).open(path).layout_faults(may_scroll=True)) == (
                path,
                [],
            )


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE, TABLET])
def test_nothing_jumps_as_cards_come_and_go(screen, size):
    person = screen(size).play_computer(players=3, preset="ours", rule="short")
    places = set()

    def move():
        places.add(json.dumps(person.page.evaluate(STILL_PARTS)))
        person.move()

    person.finish(move)
    assert len(places) == 1


def test_the_audit_notices_faults(screen):
    person = screen(SMALL_PHONE).play_computer(players=3)
    person.page.evaluate("""() => {
      Object.assign(document.querySelector("#hint").style, {minHeight: "20px", fontSize: "12px"});
      document.querySelector(".seat").style.transform = "translateX(40px)";
      document.querySelector(".bubble span").style.whiteSpace = "nowrap";
      document.querySelector("#hand").style.minHeight = "400px";
    }""")
    found = " ".join(person.layout_faults())
    for fault in ("scrolls:", "small target", "small text", "overlap", "spills"):
        assert fault in found
