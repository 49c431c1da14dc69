"""Separate browsers at one table, and all that their networks can do to them."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.endings import skip_to_the_ending
from tests.browser.screens import DESKTOP, PHONE, SIDEWAYS, SIZES, TABLET, Screen, play_together
from tests.cluster.visitors import Visitor
from tests.names import LONG_NAMES
from tests.server import Server

NETWORK_NOISE = re.compile("ERR_(INTERNET_DISCONNECTED|CONNECTION|EMPTY)|WebSocket connection")

# The page's clock, set on by a minute: its owner has been looking at the prompt all that time.
DAWDLE = (
    "{ const now = Date.now; Date.now = () => now() + 61000; dispatchEvent(new Event('online')) }"
)
# A socket that can be made to look open while nothing passes, as after a phone has slept.
MORTAL_SOCKETS = """{
  const Real = WebSocket;
  window.sockets = [];
  window.WebSocket = class extends Real {
    constructor(url) {
      super(url);
      sockets.push(this);
      this.addEventListener("message", event => this.dead && event.stopImmediatePropagation());
    }
    send(text) { if (!this.dead) super.send(text); }
  };
}"""
SCORES = """all => all.map(seat => (
  [seat.dataset.seat, Number(seat.querySelector("[data-score]").textContent)]
))"""
UNCOVERED = """all => all.map(each => {
  const { x, width, top, bottom } = each.getBoundingClientRect();
  const shown = y => each.contains(document.elementFromPoint(x + width / 2, y));
  return shown(top + 4) && shown(bottom - 4);
})"""


def host_table(host, name, **choices):
    host.open("/friends/").page.fill("[name=name]", name)
    host.choose(**choices).tap("Get a link and code").wait_for_phase("lobby")
    return host.page.input_value("#invite-link")


def sit(guest, name):
    guest.page.fill("#sit [name=name]", name)
    guest.tap("Sit down")
    expect(guest.page.locator("[data-you]")).to_contain_text(name)


def start_game(host, *guests, **choices):
    link = host_table(host, "Nana", **choices)
    for guest, name in zip(guests, ("Kit", "Lou"), strict=False):
        sit(guest.open(link), name)
    host.tap("Start the game")
    for person in (host, *guests):
        person.at_table()
    return link


def after_moves(screens, count):
    goal = max(person.version for person in screens) + count
    play_together(screens, lambda: all(person.version >= goal for person in screens))


@pytest.mark.slow
def test_a_family_finishes_a_game_through_every_mishap(browser, tmp_path):
    with Server(tmp_path) as server:
        family = nana, kit, lou = [
            Screen(browser, server, size) for size in (TABLET, PHONE, DESKTOP)
        ]
        link = host_table(nana, "Nana", players=4, level="easy")
        code = nana.page.text_content("[data-code]")
        kit.open(link).page.fill("#sit [name=name]", "Kit 🐸")
        lou.open().tap("Code").page.fill("#join [name=code]", f" {code[:2].lower()}- {code[2:]} ")
        sit(lou.tap("Join"), "Lou")
        # Seats fill live, and what Kit had typed meanwhile is still there.
        expect(kit.page.locator("#bank")).to_contain_text("Lou")
        kit.tap("Sit down")
        expect(nana.page.locator("#bank")).to_contain_text("Kit 🐸")
        nana.tap("Start the game")
        for person in family:
            expect(person.at_table().page.locator("[data-code]")).to_have_text(code)
        after_moves(family, 3)

        hand = kit.hand
        kit.page.reload()
        assert kit.at_table().hand == hand

        play_together(family, lambda: nana.phase == "ask")
        lou.context.set_offline(True)
        expect(lou.page.locator("#reconnecting")).to_be_visible()
        nana.move()
        lou.context.set_offline(False)
        expect(lou.page.locator("#table")).to_have_attribute("data-version", str(nana.version))
        expect(lou.page.locator("#reconnecting")).to_be_hidden()

        # A move made while the server is down arrives when it is back.
        play_together(family, lambda: nana.phase == "ask")
        server.kill()
        version = nana.version
        nana.send_move()
        expect(nana.page.locator("#reconnecting")).to_be_visible()
        server.start()
        nana.wait_past(version)
        assert nana.version == version + 1

        play_together(family, lambda: kit.phase in ("ask", "fish"))
        kit.page.evaluate(DAWDLE)
        nana.page.wait_for_timeout(300)
        nana.page.evaluate("dispatchEvent(new Event('online'))")
        nana.tap("Let a computer stand in")
        expect(kit.page.locator("#prompt")).to_contain_text("A computer is playing for you")
        after_moves(family, 4)
        kit.tap("I’m back")
        expect(nana.page.locator(".standing-in")).to_have_count(0)

        skip_to_the_ending(server, *family, moves_left=3)
        play_together(family, lambda: all(person.phase == "over" for person in family), 240)
        scores = [
            dict(person.page.locator("[data-seat]").evaluate_all(SCORES)) for person in family
        ]
        assert scores[0] == scores[1] == scores[2]
        assert sum(scores[0].values()) == 13
        lou.tap("Say something").tap("Good game!")
        expect(nana.page.locator("#announcer")).to_contain_text("Lou: Good game!")
        kit.tap("Play again")
        lou.wait_for_phase("ask")
        assert (lou.page.url, lou.page.text_content("[data-code]")) == (link, code)
        assert [
            error for each in family for error in each.errors if not NETWORK_NOISE.search(error)
        ] == []
        assert "Traceback" not in server.log
        for person in family:
            person.context.close()


@pytest.mark.slow
def test_where_sockets_are_blocked_play_goes_on(screen):
    nana, kit = screen(), screen()
    kit.page.route_web_socket("**/socket/", lambda socket: socket.close())
    start_game(nana, kit, players=2)
    play_together([nana, kit], lambda: kit.phase == "ask")
    kit.move()
    expect(nana.page.locator("#table")).to_have_attribute("data-version", str(kit.version))
    expect(nana.page.locator(".seat.away")).to_have_count(0)


@pytest.mark.parametrize("noticed_by", ["waking", pytest.param("a move", marks=pytest.mark.slow)])
def test_a_silently_dead_socket_is_replaced(screen, noticed_by):
    nana, kit = screen(), screen()
    sleeper = kit if noticed_by == "waking" else nana
    sleeper.context.add_init_script(MORTAL_SOCKETS)
    start_game(nana, kit, players=2)
    sleeper.page.evaluate("""async () => {
      while (!sockets[0].readyState) await new Promise(requestAnimationFrame);
      sockets[0].dead = true;
    }""")
    version = nana.version
    nana.move()
    kit.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    kit.wait_past(version)
    assert (nana.version, kit.version) == (version + 1, version + 1)
    reopened = "() => new Promise(done => setInterval(() => sockets[1]?.readyState && done(), 20))"
    sleeper.page.evaluate(
        f"Promise.race([({reopened})(), new Promise(done => setTimeout(done, 15000))])"
    )
    assert sleeper.page.evaluate("sockets.at(-1).readyState === 1 && !sockets.at(-1).dead")


def ask_for_seat(person, link, choice):
    person.open(link).at_table().tap("Ask for a seat").page.get_by_label(choice).check()
    person.tap("Ask the players")
    expect(person.page.locator("#notices")).to_contain_text("Never mind")


@pytest.mark.slow
def test_someone_back_in_another_browser_has_the_hand_and_so_has_the_old_one(screen):
    nana, kit, new_browser = screen(), screen(), screen()
    link = start_game(nana, kit, players=3)
    hand = kit.hand
    new_browser.open(link).at_table().tap("Ask for a seat").page.press("[name=name]", "Enter")
    expect(new_browser.page.locator("#overlay [name=target]:invalid").first).to_be_focused()
    ask_for_seat(new_browser, link, "I am Kit")
    kit.tap("Yes, let them in")
    expect(new_browser.page.locator("#hand [data-card]")).to_have_count(len(hand))
    assert new_browser.hand == hand
    expect(nana.page.locator("#toast")).to_contain_text("Kit is back")
    assert kit.hand == hand
    expect(kit.page.locator("#notices")).to_be_empty()


@pytest.mark.slow
def test_the_notice_after_a_yes_has_its_own_words_and_all_of_it_can_be_tapped(screen):
    nana, kit, late = screen(SIDEWAYS), screen(), screen()
    link = start_game(nana, kit, players=3)
    play_together([nana, kit], lambda: kit.phase == "ask")
    ask_for_seat(late, link, "Take over from")
    kit.page.evaluate(DAWDLE)
    buttons = nana.page.locator("#notices button")
    expect(buttons).to_have_text(["Yes, let them in", "No"])
    assert buttons.evaluate_all(UNCOVERED) == [True, True]
    nana.tap("Yes, let them in")
    expect(buttons).to_have_text(["Let a computer stand in"])


@pytest.mark.slow
def test_a_leaver_reaches_home_though_the_news_of_it_arrives_first(screen):
    nana, kit = screen(), screen()
    start_game(nana, kit, players=2)

    def slowly(route):
        answer = route.fetch(max_redirects=0)
        expect(nana.page.locator("#toast")).to_contain_text("Kit has left")
        nana.page.wait_for_timeout(500)
        route.fulfill(response=answer)

    kit.page.route("**/act/", slowly)
    kit.tap("Menu").tap("Leave this table").tap("Leave the table")
    expect(kit.page.get_by_text("You have left the table.")).to_be_visible()
    assert "/t/" not in kit.page.url


def test_the_lobby_has_seats_code_sharing_and_start_in_its_first_screen(screen, server):
    nana = screen()
    link = host_table(nana, "Great-uncle Mahmoud!", players=6)
    for name in LONG_NAMES[:4]:
        Visitor(server.url).get(urlsplit(link).path).submit("form#sit", name=name)
    expect(nana.page.locator("#bank [data-name]")).to_have_count(5)
    guest = screen().open(link)
    for person, needed, count in (
        (nana, "#bank li, [data-code], [data-copy], #start button", 9),
        (guest, "#bank li, #sit [name=name], #sit button", 8),
    ):
        for width, height in SIZES:
            person.resize((width, height))
            assert person.page.locator(needed).evaluate_all(UNCOVERED) == [True] * count, width


@pytest.mark.slow
def test_reactions_and_presence_reach_the_table_and_menu_speaks_up_offline(screen):
    nana, kit = screen(), screen()
    start_game(nana, kit, players=2)
    kit.tap("Say something").tap("Nice one!")
    expect(nana.page.locator("#announcer")).to_contain_text("Kit: Nice one!")
    expect(nana.page.locator(".seat.away")).to_have_count(0)
    kit.page.close()
    expect(nana.page.locator(".seat.away")).to_have_count(1)
    nana.context.set_offline(True)
    expect(nana.tap("Menu").page.locator("#overlay .panel")).to_be_visible()
    expect(nana.page.locator("#overlay")).not_to_contain_text("Leave this table")
    nana.errors.clear()


def test_the_link_can_be_copied_without_a_clipboard_api(screen):
    nana = screen()
    nana.context.add_init_script("delete Navigator.prototype.clipboard")
    nana.open().page.get_by_role("link", name="Friends").click()
    nana.tap("Get a link and code").wait_for_phase("lobby")
    link = nana.page.input_value("#invite-link")
    nana.tap("Copy")
    expect(nana.page.locator("[data-copied]")).to_contain_text("Copied!")
    nana.open().tap("Code").page.focus("#join [name=code]")
    nana.page.keyboard.press("ControlOrMeta+V")
    assert nana.page.input_value("#join [name=code]") == link
