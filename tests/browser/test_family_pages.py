"""Pages that show a family follow it by a socket, and spare a tunnel's monthly requests."""

import pytest
from playwright.sync_api import expect

from tests.cluster.services import wait_until

# Opening a socket is a request too, which Playwright does not report as one.
COUNTED_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(window.socketsBlocked ? new URL("/nowhere/", url) : url);
    sockets.push(this);
    this.unanswered = 0;
    this.addEventListener("message", ({data}) => this.unanswered -= data.includes("reply"));
  }
  send(message) {
    this.unanswered++;
    super.send(message);
  }
};
"""
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
ALL_ANSWERED = "sockets.every(each => each.readyState !== WebSocket.OPEN || !each.unanswered)"
A_FEW_SECONDS = 6000


def start_family(screen):
    screen.context.add_init_script(COUNTED_SOCKETS)
    screen.open("/family/").page.fill("[name=name]", "Ann")
    screen.tap("Make our table").page.locator("#family-play").wait_for()
    return screen.page.url


def join(screen, link, name):
    screen.open(link).page.fill("#join-family [name=name]", name)
    screen.tap("Join this family").page.locator("#family-play").wait_for()
    return screen


def claim(screen, link):
    screen.open(f"{link}claim/").page.fill("#claim-member [name=name]", "Ann")
    screen.page.locator("#claim-member button").click()
    screen.page.locator("#own-claim").wait_for()
    return screen


def requests_in(page, minutes, each_step=lambda: None):
    made = []
    page.on("request", made.append)
    opened = page.evaluate("sockets.length")
    for _ in range(minutes * 4):
        page.clock.run_for(15_000)
        each_step()
        page.wait_for_timeout(10)
        # The page's clock is racing, so a reply that is slow by ours would look like a dead socket.
        wait_until(lambda: page.evaluate(ALL_ANSWERED))
    return len(made) + page.evaluate("sockets.length") - opened


@pytest.mark.parametrize("page", ["home", "family", "claim"])
def test_an_idle_page_with_a_socket_makes_next_to_no_requests(screen, page):
    link = start_family(reader := screen())
    if page == "claim":
        reader = claim(screen(), link)
        reader.context.add_init_script(COUNTED_SOCKETS)
    reader.page.clock.install()
    reader.open("/" if page == "home" else link).page.wait_for_load_state("networkidle")
    assert requests_in(reader.page, minutes=10) <= 10


@pytest.mark.slow
@pytest.mark.parametrize("trouble", ["blocked", "away", "dropping"])
def test_an_idle_page_in_trouble_makes_at_most_sixty_requests_an_hour(screen, trouble):
    link, bo = start_family(ann := screen()), screen()
    # The family's page would reload when Bo joins, and so cut off the next page's loading.
    ann.open("/how-to-play/")
    join(bo, link, "Bo")
    ann.page.clock.install()
    ann.open("/").page.wait_for_load_state("networkidle")
    if trouble == "away":
        ann.page.route("**/*", lambda route: route.fulfill(status=404, body="No such tunnel"))
    ann.page.evaluate("blocked => window.socketsBlocked = blocked", trouble != "dropping")

    def drop():
        ann.page.evaluate("sockets.forEach(each => each.close())")

    assert 10 <= requests_in(ann.page, minutes=60, each_step=drop) <= 60
    expect(ann.page.locator("[data-family]")).to_contain_text("Our score")

    # It catches up by itself, even if its sockets stay blocked.
    ann.page.unroute("**/*")
    bo.tap("Sit down").page.locator("#start").wait_for()
    requests_in(ann.page, minutes=5)
    expect(ann.page.locator("[data-family]")).to_contain_text("Bo is waiting")
    ann.errors[:] = [each for each in ann.errors if not any(map(each.count, ("WebSocket", "404")))]


def test_home_shows_within_seconds_that_someone_is_waiting_and_that_they_have_gone(screen):
    link = start_family(ann := screen())
    # Before Bo joins, since the family's page then loads itself again.
    row = ann.open("/").page.locator("[data-family]")
    bo = join(screen(), link, "Bo")
    ann.page.wait_for_load_state("networkidle")
    bo.tap("Sit down").page.locator("#start").wait_for()
    expect(row).to_contain_text("Bo is waiting at the table", timeout=A_FEW_SECONDS)
    bo.page.wait_for_load_state("networkidle")
    bo.page.close()
    expect(row).to_contain_text("Our score", timeout=A_FEW_SECONDS)


def test_a_claim_and_its_answer_reach_the_pages_that_wait_for_them(screen):
    link = start_family(ann := screen())
    bo = join(screen(), link, "Bo")
    phone = claim(screen(), link)
    bo.page.locator("form[action$='answer/'] button:not([name=no])").first.click()
    expect(phone.page.locator("#family-play")).to_be_visible(timeout=A_FEW_SECONDS)
    expect(ann.open(link).page.locator("form[data-lent]")).to_be_visible()
    expect(ann.page.locator("#family-play")).to_be_visible()


@pytest.mark.slow
def test_a_hidden_page_costs_nothing_and_catches_up_when_it_is_seen(screen):
    link = start_family(ann := screen())
    ann.page.clock.install()
    ann.open("/").page.wait_for_load_state("networkidle")
    ann.page.evaluate(SET_HIDDEN, True)
    join(screen(), link, "Bo").tap("Sit down").page.locator("#start").wait_for()
    assert requests_in(ann.page, minutes=10) == 0
    assert ann.page.evaluate("sockets.every(each => each.readyState > WebSocket.OPEN)")
    ann.page.evaluate(SET_HIDDEN, False)
    expect(ann.page.locator("[data-family]")).to_contain_text("Bo is waiting")


def test_a_newcomers_home_page_opens_no_socket(screen):
    newcomer = screen()
    newcomer.context.add_init_script(COUNTED_SOCKETS)
    newcomer.open("/").page.wait_for_load_state("networkidle")
    assert newcomer.page.evaluate("sockets.length") == 0
