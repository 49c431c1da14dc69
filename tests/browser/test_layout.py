"""The worst tables on the six screens: no scrolling, overlap, clipped text or small target."""

import json

import pytest

from tests.browser.screens import ALL_TIPS, PHONE, SIDEWAYS, SIZES, SMALL_PHONE, TABLET
from tests.tables.packs import ORDINARY, PACKS

TABLES = [(kind, 6) for kind in ("early", "fish", "late", "pairs", "over")] + [
    (kind, seats) for seats in (2, 3, 4) for kind in ("early", "pairs", "over")
]
BESIDE_BREAKPOINTS = ((375, 553), (360, 575), (1280, 575), (640, 576), (768, 576), (1280, 576))
SMALLEST_WORDS = {"families-40": (12, 17)}
"""In pixels, on the two smallest screens and on the rest. This hand holds 480 letters."""
STILL_PARTS = """() => [".seats", "#pond", ".own-place", ".hand-place"].map(part => {
  const {top, height} = document.querySelector(part).getBoundingClientRect();
  return [Math.round(top), Math.round(height), document.querySelector(".held")?.offsetWidth];
})"""

CUT_NAMES = """() => [...document.querySelectorAll(".seat [data-name] span, .bubble .name")]
  .filter(name => name.scrollWidth > name.clientWidth && name.clientWidth)
  .map(name => name.textContent)"""

BIGGER_PACKS = ("make-ten", "happy-families", "words-10")
WORDS_AND_CARD = """() => [
  parseFloat(getComputedStyle(document.querySelector("#prompt .line")).fontSize),
  document.querySelector("#hand .card").offsetWidth,
]"""
RUN_TOGETHER = """() => {
  const boxes = selector => [...document.querySelectorAll(selector)]
    .map(each => each.getBoundingClientRect()).filter(box => box.width);
  const near = (all, gap) => all.some((a, n) => all.slice(n + 1).some(b =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > -gap
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1));
  return [
    near(boxes(".known:not(:empty)"), 7) && "memory helpers touch",
    near(boxes("[data-phase=over] .catch .art"), -1) && "catches overlap",
    boxes("[data-phase=over] .catch-rank").length && "a catch has a rank",
  ].filter(Boolean);
}"""


def staged(person, server, tables, stage="worst_case"):
    """The address of each table, made by that function of staging.py from these arguments."""
    token = person.deal()
    person.prefer(tips=ALL_TIPS)
    code = (
        f"import json; from tests.browser.staging import {stage} as stage;"
        f"print(json.dumps([stage({token!r}, *table) for table in {tables!r}]))"
    )
    return dict(zip(tables, json.loads(server.run(code)), strict=True))


def assert_fits(person, tables, sizes, may_scroll=False, every=1, smallest=18):
    """With `every` above 1, the tables share out the sizes by turns."""
    faults = []
    for number, (table, url) in enumerate(tables.items()):
        person.at_staged(url)
        for tapped in ("", ".stack", ".needs .open .need") if person.phase == "ask" else ("",):
            if tapped and not person.page.locator(tapped).count():
                break
            if tapped:
                person.press(tapped, 1)
            for size in sizes[number % every :: every]:
                found = person.resize(size).layout_faults(may_scroll, smallest)
                faults += [f"{table} at {size}: {fault}" for fault in found]
    assert not faults, "\n".join(dict.fromkeys(faults))


def test_the_worst_tables_fit_every_screen(screen, server, thorough):
    person = screen()
    tables = staged(person, server, TABLES)
    assert_fits(person, tables, SIZES[::-1], every=1 if thorough else 6)

    person.prefer(pictures=1)
    in_pictures = {key: tables[key] for key in TABLES[: 4 if thorough else 1]}
    assert_fits(person, in_pictures, SIZES, every=1 if thorough else 2)


@pytest.mark.slow
def test_the_worst_tables_fit_on_either_side_of_a_breakpoint(screen, server):
    person = screen()
    assert_fits(person, staged(person, server, TABLES), BESIDE_BREAKPOINTS)


@pytest.mark.slow
@pytest.mark.parametrize("name", [*PACKS, *ORDINARY])
def test_the_biggest_hand_of_a_pack_shows_every_word_whole(screen, server, name):
    person = screen()
    tables = staged(person, server, [(name, "full", 6), (name, "fish", 2)], "worst_with_pack")
    tiny = (SMALL_PHONE, SIDEWAYS)
    on_tiny, elsewhere = SMALLEST_WORDS.get(name, (15, 18))
    assert_fits(person, tables, [size for size in SIZES if size not in tiny], smallest=elsewhere)
    assert_fits(person, tables, tiny, smallest=on_tiny)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["make-ten", "happy-families", "words-10", "partners-40"])
def test_a_packs_books_and_memory_helper_fit_every_screen(screen, server, name):
    person = screen()
    moments = [("dealt", 2), ("late", 3), ("late", 6), ("over", 2), ("over", 6)]
    tables = staged(person, server, [(name, *each) for each in moments], "worst_with_pack")
    person.prefer(memory_helper=1)
    assert_fits(person, tables, SIZES, smallest=15 if name == "partners-40" else 18)


def double_the_text(person):
    session = person.context.new_cdp_session(person.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    assert person.open().page.evaluate("getComputedStyle(document.body).fontSize") == "36px"


@pytest.mark.slow
@pytest.mark.parametrize("way", ["chosen", "browser"])
def test_bigger_words_and_cards_fit_a_phone_without_scrolling(screen, server, way):
    person = screen()
    tables = staged(person, server, [*TABLES[:3], TABLES[4], *TABLES[5::3], ("over", 2)])
    moments = [(name, *at) for name in BIGGER_PACKS for at in (("dealt", 3), ("full", 6))]
    packs = staged(person, server, moments, "worst_with_pack")
    usual = person.at_staged(tables["early", 2]).page.evaluate(WORDS_AND_CARD)
    if way == "chosen":
        person.prefer(large_cards=1)
    else:
        double_the_text(person)
    words, card = person.at_staged(tables["early", 2]).page.evaluate(WORDS_AND_CARD)
    assert (words > usual[0] * 1.45, card > usual[1] * 1.1) == (True, True)
    person.prefer(memory_helper=1)
    assert_fits(person, tables, [PHONE])
    assert_fits(person, packs, [PHONE])


@pytest.mark.slow
def test_bigger_fits_tablets_and_desktops(screen, server):
    person = screen().prefer(large_cards=1)
    tables = staged(person, server, [("early", 6), ("fish", 3), ("late", 2), ("over", 4)])
    assert_fits(person, tables, SIZES[3:])
    assert_fits(person, tables, (SMALL_PHONE, SIDEWAYS), may_scroll=True)


@pytest.mark.slow
def test_long_names_are_whole_and_catches_and_the_memory_helper_keep_apart(screen, server):
    person = screen().prefer(memory_helper=1)
    names = ("Jo", "Grandma Wilhelmina", "Grandpa Wilhelm", "Christopher", "Ann", "Bo")
    tables = [(kind, seats, names) for kind in ("early", "over") for seats in (2, 3, 4, 6)]
    for table, url in staged(person, server, tables).items():
        faults = person.at_staged(url).layout_faults()
        faults += person.page.evaluate(CUT_NAMES) + person.page.evaluate(RUN_TOGETHER)
        assert (table[:2], faults) == (table[:2], [])


@pytest.mark.slow
def test_nothing_is_lost_with_text_at_twice_the_size(screen, server, thorough):
    person = screen()
    tables = staged(person, server, [("early", 6), ("pairs", 2), ("over", 6)])
    double_the_text(person)
    assert_fits(person, tables, SIZES, may_scroll=True, every=1 if thorough else 2)
    for size in (SMALL_PHONE, TABLET):
        for path in ("/", "/friends/", "/how-to-play/", "/settings/", "/friends/join/"):
            assert (path, person.resize(size).open(path).layout_faults(may_scroll=True)) == (
                path,
                [],
            )


@pytest.mark.parametrize(
    "size", [SMALL_PHONE, *(pytest.param(size, marks=pytest.mark.slow) for size in (PHONE, TABLET))]
)
@pytest.mark.slow
def test_nothing_jumps_as_cards_come_and_go(screen, size):
    person = screen(size).play_computer(players=3, preset="ours", rule="short")
    places = set()

    def move():
        if person.hand:
            places.add(json.dumps(person.page.evaluate(STILL_PARTS)))
        person.move()

    person.finish(move)
    assert len(places) == 1


@pytest.mark.slow
def test_no_ready_made_name_is_cut(screen, server):
    person = screen()
    longest = ("Bouncy Rabbit", "Nimble Mouse", "Plucky Piglet", "Gentle Panda", "Happy Koala")
    tables = [("early", seats, ("Clever Mouse", *longest)) for seats in (3, 4, 5, 6)]
    cut = []
    for table, url in staged(person, server, tables).items():
        person.at_staged(url).page.evaluate("document.fonts.ready")
        for size in SIZES:
            cut += [(table[1], size, name) for name in person.resize(size).page.evaluate(CUT_NAMES)]
    assert cut == []


def test_the_first_tip_covers_neither_a_score_nor_the_pond(screen):
    person = screen(SMALL_PHONE).play_computer(players=4)
    pointer = person.page.locator(".pointer").bounding_box()
    hand = person.page.locator(".hand-place").bounding_box()
    assert person.page.inner_text("#aside") == "Tap a card you want more of."
    assert pointer["y"] > hand["y"]
    assert person.layout_faults() == []


def test_forced_colours_keep_the_edges_of_cards_and_the_mark_of_a_choice(screen):
    person = screen(forced_colors="active").play_computer(players=3)
    person.press(".stack")
    widths = person.page.evaluate("""() => [
      getComputedStyle(document.querySelector("#hand .card")).outlineWidth,
      getComputedStyle(document.querySelector(":checked + .lift"), "::before").borderTopWidth,
      getComputedStyle(document.querySelector(".seat .plate")).borderTopWidth,
    ]""")
    assert widths == ["2px", "4px", "3px"]


def test_the_audit_notices_faults(screen):
    person = screen(SMALL_PHONE).play_computer(players=3)
    person.page.evaluate("""() => {
      Object.assign(document.querySelector("#hint").style, {minHeight: "20px"});
      document.querySelector(".pond-count").style.fontSize = "12px";
      document.querySelector(".seat").style.transform = "translateX(140px)";
      document.querySelector(".bubble span").style.whiteSpace = "nowrap";
      document.querySelector(".bubble").style.width = "60px";
      document.querySelector(".hand-place").style.minHeight = "400px";
      document.querySelector("#hand").style.setProperty("--span", "100px");
    }""")
    found = " ".join(person.layout_faults())
    for fault in ("scrolls:", "small target", "small text", "overlap", "spills", "creature hidden"):
        assert fault in found
