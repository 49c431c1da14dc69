"""What a browser feels: smoothness on a slow CPU, a first visit's weight, tempo and reconnection.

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

SECONDS_OF_PLAY = 30
FRAME_CLOCK = """() => {
  window.gaps = [];
  let last = performance.now();
  requestAnimationFrame(function tick(now) {
    if (document.querySelector("[data-beat]")) gaps.push(now - last);
    last = now;
    requestAnimationFrame(tick);
  });
}"""
PLAY_AT_ONCE = """() => {
  const table = document.getElementById("table"), began = performance.now();
  const any = (selector) => {
    const all = table.querySelectorAll(selector);
    all[Math.floor(Math.random() * all.length)].click();
  };
  const move = () => {
    if (table.dataset.phase === "over") window.seconds ??= (performance.now() - began) / 1000;
    if (table.dataset.phase === "fish") any("#pond");
    if (table.dataset.phase === "ask") ["[name=rank]", ".seat[aria-disabled=false]"].forEach(any);
  };
  new MutationObserver(move).observe(table, {attributeFilter: ["data-version"]});
  move();
}"""
SLOW_VOICE = """{
  let current = null;
  window.said = window.cut = 0;
  Object.defineProperty(window, "speechSynthesis", {value: {
    get speaking() { return Boolean(current); },
    getVoices: () => [],
    cancel() { cut += current.inStep; current = null; },
    speak(words) {
      if (!words.text.trim()) return;
      words.inStep = Boolean(document.querySelector("[data-beat]"));
      said += words.inStep;
      current = words;
      words.onstart();
      const finish = () => current === words && (current = null, words.onend());
      setTimeout(finish, words.text.length * 65);
    },
  }});
}"""


def smoothness(browser, server, slowdown):
    person = Screen(browser, server, steps="watched").open().prefer(tips=ALL_TIPS)
    person.play_computer(players=4)
    tools = person.context.new_cdp_session(person.page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    person.page.evaluate(FRAME_CLOCK)
    # The page plays by itself, since the driver's own polling would be slowed and counted too.
    person.page.evaluate(PLAY_AT_ONCE)
    person.page.wait_for_timeout(SECONDS_OF_PLAY * 1000)
    gaps = person.page.evaluate("gaps")
    person.context.close()
    on_time = sum(gap < 25 for gap in gaps) / len(gaps)
    print(f"CPU slowed {slowdown}x: {on_time:.1%} of {len(gaps)} frames on time", end=", ")
    print(f"median {statistics.median(gaps):.1f} ms, longest {max(gaps):.0f} ms")


def tempo(browser, server, pace, games=3):
    """From the first tap to the result, at four seats, for a player who moves at once."""
    people = [Screen(browser, server, steps="watched") for _ in range(games)]
    for person in people:
        person.open().prefer(tips=ALL_TIPS, pace=pace).play_computer(players=4)
        person.page.evaluate(PLAY_AT_ONCE)
    paces = []
    for person in people:
        person.page.wait_for_function("() => window.seconds", timeout=600_000, polling=1000)
        record = person.page.request.get(person.page.get_attribute("a#record", "href")).json()
        paces.append(person.page.evaluate("seconds") / len(record["asks"]))
        person.context.close()
    print(f"Pace {pace}: {statistics.median(paces):.2f} s a question", end=" ")
    print(f"({min(paces):.2f} to {max(paces):.2f} in {games} games)")


def patience(browser, server):
    """Whether steps wait for a voice, which here stands in at about 170 words a minute."""
    person = Screen(browser, server, steps="watched")
    person.context.add_init_script(SLOW_VOICE)
    person.open().prefer(tips=ALL_TIPS, pictures=1).prefer(answer_self=0).play_computer(players=4)
    person.page.evaluate(PLAY_AT_ONCE)
    person.page.wait_for_timeout(SECONDS_OF_PLAY * 1000)
    said, cut = person.page.evaluate("[said, cut]")
    print(f"Pictures and voice: {cut} of {said} sentences within steps were cut short")
    person.context.close()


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
        for pace in ("normal", "fast"):
            tempo(browser, server, pace)
        patience(browser, server)
        reconnection(browser, server)


if __name__ == "__main__":
    main()
