"""What a browser feels: smoothness on a slow CPU, the weight of a first visit, and reconnection.

Run it as `python -m tests.browser.measure`, after `make test` has set things up.
"""

import statistics
import tempfile
import time

from playwright.sync_api import sync_playwright

from tests import programs
from tests.browser.screens import ALL_TIPS, CHROMIUM_FLAGS, Screen, play_together
from tests.browser.test_friends import MORTAL_SOCKETS, start_game
from tests.server import Server

SECONDS_OF_PLAY = 20
FRAME_CLOCK = """() => {
  window.gaps = [];
  let last = performance.now();
  requestAnimationFrame(function tick(now) {
    if (document.querySelector("[data-beat]")) gaps.push(now - last);
    last = now;
    requestAnimationFrame(tick);
  });
}"""


def smoothness(browser, server, slowdown):
    person = Screen(browser, server, steps="watched").open().prefer(tips=ALL_TIPS)
    person.play_computer(players=4)
    person.context.set_default_timeout(120_000)
    tools = person.context.new_cdp_session(person.page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    person.page.evaluate(FRAME_CLOCK)
    end = time.monotonic() + SECONDS_OF_PLAY
    while time.monotonic() < end and person.wait_for_phase("ask", "fish", "over") != "over":
        person.move()
    gaps = person.page.evaluate("gaps")
    person.context.close()
    on_time = sum(gap < 25 for gap in gaps) / len(gaps)
    print(f"CPU slowed {slowdown}x: {on_time:.1%} of {len(gaps)} frames on time", end=", ")
    print(f"median {statistics.median(gaps):.1f} ms, longest {max(gaps):.0f} ms")


def weight(browser, server):
    person = Screen(browser, server)
    print(f"First visit to a dealt table: {sum(person.first_visit().values()) / 1000:.0f} KB")
    person.context.close()


def reconnection(browser, server):
    nana, kit = pair = Screen(browser, server), Screen(browser, server)
    kit.context.add_init_script(MORTAL_SOCKETS)
    start_game(nana, kit, players=2)

    def kill_socket():
        kit.page.evaluate("sockets.forEach(socket => socket.dead = true)")

    def wake():
        kit.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    mishaps = {
        "a dead socket, from waking": (kill_socket, wake),
        "a dead socket, unaided": (kill_socket, lambda: None),
        "being offline": (
            lambda: (kill_socket(), kit.context.set_offline(True)),
            lambda: kit.context.set_offline(False),
        ),
    }
    for name, (begin, end) in mishaps.items():
        play_together(pair, lambda: nana.phase == "ask" and kit.version == nana.version)
        kit.page.wait_for_timeout(2000)
        version = kit.version
        begin()
        nana.move()
        end()
        started = time.monotonic()
        kit.wait_past(version)
        print(f"Back after {name}: {time.monotonic() - started:.1f} s")
    server.kill()
    kit.page.locator("#reconnecting").wait_for()
    server.start()
    started = time.monotonic()
    kit.page.locator("#reconnecting").wait_for(state="hidden")
    print(f"Back after a server restart: {time.monotonic() - started:.1f} s")


def main():
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as tools:
        browser = tools.chromium.launch(executable_path=programs.chromium(), args=CHROMIUM_FLAGS)
        weight(browser, server)
        for slowdown in (1, 4):
            smoothness(browser, server, slowdown)
        reconnection(browser, server)


if __name__ == "__main__":
    main()
