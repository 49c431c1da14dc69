"""A person at a real browser."""

import time
from collections import Counter
from itertools import count
from pathlib import Path
from urllib.parse import urlencode

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.forms import filled_in

SMALL_PHONE = (320, 480)
PHONE = (390, 664)
SIDEWAYS = (750, 340)
TABLET = (768, 1024)
WIDE_TABLET = (1024, 768)
DESKTOP = (1440, 900)
SIZES = (SMALL_PHONE, PHONE, SIDEWAYS, TABLET, WIDE_TABLET, DESKTOP)

AUDIT = Path(__file__).with_name("audit.js").read_text()
ALL_TIPS = "pick target fish watch book"
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    # No page needs the imitation of a graphics card.
    "--disable-gpu",
    "--disable-software-rasterizer",
]
AXE_RULES = {
    "resultTypes": ["violations"],
    "rules": {"color-contrast-enhanced": {"enabled": True}, "target-size": {"enabled": True}},
}

# So that a game takes seconds, a person either skips the steps or taps to hurry each one along.
IMPATIENCE = """{
  let tapping;
  const watch = () => {
    clearInterval(tapping);
    if (!document.querySelector("#table[data-beat]")) return;
    tapping = setInterval(() => document.querySelector("#table[data-beat] %s")?.click(), 4);
  };
  new MutationObserver(watch).observe(document, {attributeFilter: ["data-beat"], subtree: true});
  watch();
}"""
TAPPED = {"skipped": "#skip", "hurried": ".board"}
# Drawing frames without a graphics card is most of a browser's work. For whoever skips the steps,
# each animation is still made, but is over by the next frame.
NO_FRAMES_BETWEEN = """{
  const rush = animation => {
    if (animation.effect.getTiming().iterations === Infinity) animation.pause();
    else animation.playbackRate = 1000;
    return animation;
  };
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...settings) {
    return rush(animate.apply(this, settings));
  };
  for (const start of ["animationstart", "transitionrun"]) {
    addEventListener(start, ({target}) => target.getAnimations({subtree: true})
      .filter(each => each.constructor !== Animation).forEach(rush));
  }
}"""

expect.set_options(timeout=20_000)


def manner_of(steps):
    """The script of a person for whom steps are "skipped", "hurried" or "watched"."""
    if steps == "watched":
        return ""
    return IMPATIENCE % TAPPED[steps] + (NO_FRAMES_BETWEEN if steps == "skipped" else "")


class Screen:
    painted = True
    """`make test` turns this off, since its tests measure and click but look at no pixel."""

    def __init__(self, browser, server, size=PHONE, *, steps="skipped", **options):
        self.viewport = {"width": size[0], "height": size[1]}
        self.painted = self.painted or bool({"device_scale_factor", "is_mobile"} & set(options))
        options |= {"viewport": self.viewport} if self.painted else {"no_viewport": True}
        self.context = browser.new_context(base_url=server.url, **options)
        self.context.set_default_timeout(20_000)
        self.context.add_init_script(manner_of(steps))
        self.headers = {"Accept-Language": options["locale"]} if "locale" in options else {}
        self.server, self.errors, self.devtools = server, [], {}
        self.page = self.new_tab()
        self.turns = count()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        if not self.painted:
            self.devtools[page] = self.context.new_cdp_session(page)
            self._emulate_size(page)
            self.devtools[page].send("Emulation.setVisibleSize", {"width": 8, "height": 8})
        return page

    def _emulate_size(self, page):
        """Playwright's own resizing would have the whole page painted."""
        metrics = {"deviceScaleFactor": 1, "mobile": False, "dontSetVisibleSize": True}
        self.devtools[page].send("Emulation.setDeviceMetricsOverride", self.viewport | metrics)

    def open(self, path="/"):
        self.page.goto(path)
        return self

    def tap(self, name):
        """The button or link with this name."""
        page = self.page
        button, link = (
            page.get_by_role(role, name=name, exact=True) for role in ("button", "link")
        )
        button.or_(link).first.click()
        return self

    def unfold(self):
        """What home keeps under More."""
        self.page.click(".the-rest summary")
        return self

    def choose(self, **choices):
        """Tick radio buttons and boxes, by name and value or values."""
        for name, values in choices.items():
            for value in values if isinstance(values, list) else [values]:
                box = self.page.locator(f"input[name={name}][value='{value}']:not([type=hidden])")
                if not box.is_visible():
                    self.page.locator("details:not([open]) summary").first.click()
                box.check()
        return self

    def play_computer(self, **choices):
        return self.open(f"/t/{self.deal(**choices)}/").at_table()

    def deal(self, **choices):
        """Sends the home page's own form, with these fields in place of its defaults, and draws
        neither page. Returns the table's token."""
        request = self.context.request
        action, fields = filled_in(request.get("/", headers=self.headers).text(), "new-game")
        fields |= choices | ({"preset": "ours"} if "rule" in choices else {})
        if choices.get("preset") == "little":
            # Tests want it as a short game, in which nobody waits for an answer.
            fields.setdefault("little_help", 0)
        dealt = request.post(
            action,
            data=urlencode(fields, doseq=True),
            headers=self.headers | {"Content-Type": "application/x-www-form-urlencoded"},
            max_redirects=0,
        )
        assert dealt.headers.get("location", "").startswith("/t/"), dealt.text()
        return dealt.headers["location"].split("/")[2]

    def first_visit(self):
        """From the home page to a dealt table. Returns the bytes transferred, by address."""
        addresses, sizes = {}, Counter()
        network = self.context.new_cdp_session(self.page)
        network.send("Network.enable")
        network.on(
            "Network.requestWillBeSent",
            lambda event: addresses.update({event["requestId"]: event["request"]["url"]}),
        )
        network.on(
            "Network.loadingFinished",
            lambda event: sizes.update({event["requestId"]: event["encodedDataLength"]}),
        )
        self.open().page.wait_for_load_state("networkidle")
        self.tap("Play").at_table().page.wait_for_load_state("networkidle")
        by_address = Counter()
        for request, address in addresses.items():
            by_address[address] += sizes[request]
        return by_address

    def at_table(self):
        self.page.locator("#table.scripted").wait_for()
        return self

    def at_staged(self, url):
        """Its questions were asked while they were away, so the notice of them is put away."""
        if self.open(url).at_table().page.locator("#missed").count():
            self.press("#missed h2")
        return self

    @property
    def phase(self):
        return self.page.get_attribute("#table", "data-phase")

    @property
    def version(self):
        return int(self.page.get_attribute("#table", "data-version"))

    @property
    def hand(self):
        cards = self.page.locator("#hand [data-card]")
        return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")

    def wait_for_phase(self, *phases):
        self.page.locator(",".join(f"#table[data-phase={phase}]" for phase in phases)).wait_for()
        return self.phase

    def wait_past(self, version):
        self.page.locator(f"#table:not([data-version='{version}'])").wait_for()

    def press(self, selector, nth=0):
        """A real click on it, without Playwright's wait for it to keep still."""
        self.page.mouse.click(*self.page.evaluate(_MIDDLE, [selector, nth]))

    def send_move(self):
        """Any legal move. It changes from turn to turn, so that no game goes round in circles."""
        if self.phase == "fish":
            self.press("#pond")
            return
        turn = next(self.turns)
        self.press(".stack", turn)
        if self.page.evaluate("'choosing' in table.dataset"):
            self.press(".needs .open .need", turn // 3)
        self.press(".one .ask, .seat[aria-disabled=false]", turn // 2)

    def move(self):
        version = self.version
        self.send_move()
        self.wait_past(version)

    def follow_the_hint(self):
        """Returns what the hint said, if a question was due."""
        if self.phase == "fish":
            return self.move()
        version = self.version
        self.press("#hint")
        expect(self.page.locator("[data-hinted] [name=rank]:checked")).to_have_count(1)
        words = self.page.text_content("#advice-words")
        self.press(".seat.hinted")
        self.wait_past(version)
        return words

    def finish(self, move=None):
        while self.wait_for_phase("ask", "fish", "over") != "over":
            (move or self.move)()
        return self

    def resize(self, size):
        self.viewport = {"width": size[0], "height": size[1]}
        if self.painted:
            self.page.set_viewport_size(self.viewport)
        else:
            self._emulate_size(self.page)
        assert self.page.evaluate("[innerWidth, innerHeight]") == list(size)
        return self

    def prefer(self, **preferences):
        """Save settings, or `tips` as already seen, for the pages that follow."""
        if not (token := self._cookie("gofish_csrf")):
            self.context.request.get("/")
            token = self._cookie("gofish_csrf")
        headers = self.headers | {"X-CSRFToken": token, "Accept": "application/json"}
        for url in ("/settings/", "/settings/tips/"):
            assert self.page.request.post(url, form=preferences, headers=headers).ok
        return self

    def _cookie(self, name):
        return {each["name"]: each["value"] for each in self.context.cookies()}.get(name)

    def layout_faults(self, may_scroll=False, smallest=18):
        """`smallest` is for words in the hand, in pixels."""
        self.page.evaluate(_SETTLED)
        return self.page.evaluate(AUDIT, {"mayScroll": may_scroll, "smallest": smallest})

    @property
    def token(self):
        return self.page.url.split("/")[4]

    def axe_findings(self):
        self.page.evaluate(_SETTLED)
        if not self.page.evaluate("Boolean(window.axe)"):
            self.page.evaluate(Axe().axe_script)
        found = self.page.evaluate("async rules => (await axe.run(rules)).violations", AXE_RULES)
        return [(rule["id"], node["html"][:160]) for rule in found for node in rule["nodes"]]


def play_together(screens, until, seconds=120):
    """Whoever's turn it is moves, until `until()` holds."""
    deadline = time.monotonic() + seconds
    while not until():
        assert time.monotonic() < deadline, [screen.phase for screen in screens]
        mover = next((screen for screen in screens if screen.phase in ("ask", "fish")), None)
        if mover:
            mover.move()
        else:
            screens[0].page.wait_for_timeout(20)


_MIDDLE = """async ([selector, nth]) => {
  const all = document.querySelectorAll(selector);
  const element = all[nth % all.length];
  for (const stack of document.querySelectorAll(".stack, .needs .open")) {
    stack.getAnimations().forEach(slide => slide.finish());
  }
  element.scrollIntoView({block: "nearest"});
  const box = element.getBoundingClientRect();
  return [box.x + box.width * (element.matches(".stack") ? 0.3 : 0.5), box.y + box.height / 2];
}"""
_SETTLED = """async () => {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  for (const each of document.getAnimations()) {
    if (each.effect.getTiming().iterations !== Infinity) each.finish();
  }
  await new Promise(requestAnimationFrame);
}"""
