"""Browsers come and go at one table in a seeded random order, using only what their pages offer."""

from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest
from django.core.cache import cache

from games.players.devices import PLAYER_KEY
from games.players.models import Player
from games.tables.access import scope_of_table
from games.tables.models import Seat
from games.tables.operations.commit import change_table
from games.tables.play import turns
from games.tables.play.presence import HERE_FOR
from games.tables.play.refusals import NoSuchTableError
from games.tables.storage import store
from tests.accounts.members import PASSWORD, Member

pytestmark = pytest.mark.django_db

STEPS = 120
CHECKED_SEED = 0
OFFERS = "[data-notice] form, form#sit, form#start"


class Evening:
    def __init__(self, seed, wait):
        self.chance, self.pass_time = Random(seed), wait
        self.browsers = [Member() for _ in range(5)]
        self.clock, self.seen_at, self.results, self.done = 0, {}, {}, Counter()
        self.accounts, self.lifted = [], {}
        self.open_table()

    def open_table(self):
        host = self.browsers[0].host(players=3, preset="little", level="easy")
        self.url, self.token = host.url, host.token
        self.browsers[1].sit(self.url)

    @property
    def state(self):
        return store.load(self.token)

    def key_of(self, browser):
        return browser.viewer.player_id

    def viewer_of(self, browser):
        return browser.viewer.within([scope_of_table(self.token)])

    def keys_of(self, browser):
        return set(self.viewer_of(browser).players)

    def run_of(self, state):
        """It names one unbroken turn: the game, and the last move by another seat or a computer.

        A curtain also falls again when a loan of its player begins or ends.
        """
        own = f"p,{state.game.turn}"
        earlier = [n for n, move in enumerate(state.moves) if not move.startswith(own)]
        return state.number, max(earlier, default=-1), state.awaited, state.awaited.epoch

    def look(self, browser):
        browser.get(self.url)
        state, keys = self.state, self.keys_of(browser)
        seats = [seat for seat in state.seats if seat.player_id in keys]
        if owner := browser.page.select_one("form[action$='/take-up/'] [name=player]"):
            # The device has lost a seat, or the one hand on it is not the present player's.
            assert not browser.hand
            present = self.viewer_of(browser).player_id
            assert browser.page.select(".last-curtain") or int(owner["value"]) != present
            self.done["last curtain"] += 1
            browser.submit("form#reveal")
        playing = [
            seat
            for seat in seats
            if state.awaited and not state.game.view(None).is_out(seat.number)
        ]
        if len(playing) > 1:
            theirs = state.awaited in playing and not state.awaited.stand_in
            up = theirs and self.lifted.get(browser) == self.run_of(state)
            assert (browser.phase == "pass") == (theirs and not up)
            self.done["curtain"] += theirs and not up
            playing = [state.awaited] if up else []
        own = state.game.hands[playing[0].number] if playing else ()
        assert (browser.status, sorted(browser.hand)) == (200, sorted(own))
        self.seen_at |= dict.fromkeys(keys, self.clock)
        return seats

    def wait(self, seconds):
        self.pass_time(seconds)
        self.clock += seconds

    def step(self):
        before = self.state
        seated = [
            each for each in self.browsers if any(map(before.seat_of_player, self.keys_of(each)))
        ]
        browser = self.chance.choice(self.browsers + seated)
        # Some of the others have their pages open meanwhile.
        if seated and self.chance.random() < 0.4:
            self.look(self.chance.choice(seated))
        seat, actors = self.look(browser), self.keys_of(browser)
        here = {key for key, at in self.seen_at.items() if self.clock - at < HERE_FOR}
        if offers := browser.page.select(OFFERS):
            deeds = [lambda _: self.take_up(browser, self.chance.choice(offers))] * 8
        else:
            deeds = []
        deeds += (
            [self.play] * 5 + [self.meddle] * 2 + [self.covet, self.leave]
            if seat
            else [self.ask] * 4
        )
        deeds += [self.idle, self.change_identity] * 2
        deed = self.chance.choice(deeds)(browser)
        self.done[deed] += 1
        self.seen_at |= dict.fromkeys(self.keys_of(browser) - actors, self.clock)
        try:
            after = self.state
        except NoSuchTableError:
            assert deed == "erase"
            self.open_table()
            return
        assert not (after.awaited and after.awaited.is_computer), deed
        for person in before.people:
            if person.player_id in here - actors and deed != "remove":
                assert after.seat_of_player(person.player_id), f"{deed} unseated someone here"
        if after.number > before.number and after.game:
            for person in after.people:
                away_for = self.clock - self.seen_at.get(person.player_id, self.clock)
                assert person.stand_in or away_for < HERE_FOR, f"{deed} waits for someone gone"
        self.check_results()

    def check_results(self):
        finished = Seat.objects.filter(game__table__token=self.token, books__isnull=False)
        now = {row[0]: row for row in finished.values_list("pk", "books", "won", "game__moves")}
        assert self.results.setdefault(self.token, {}).items() <= now.items()
        self.results[self.token] = now

    def take_up(self, browser, form):
        deed = form.get("id") or form.select_one("[name=do]")["value"]
        browser.submit(f"form#{deed}" if form.get("id") else f"form:has([value={deed}])")
        return deed

    def play(self, browser):
        if browser.phase == "pass":
            # It is up on one of a person's devices at most.
            self.lifted = {browser: self.run_of(browser.submit("form#reveal").state)}
            self.look(browser)
            browser.move()
            self.look(browser)
            return "reveal"
        if browser.phase == "over":
            browser.act(deed := self.chance.choice(["again", "again", "rearrange"]))
            return deed
        if browser.phase in ("ask", "fish"):
            browser.move()
        if browser.phase != "lobby" and self.chance.random() < 0.4:
            change_table(self.token, turns.played_out)
        return "move"

    def meddle(self, browser):
        """Whatever an old page might still send."""
        deed = self.chance.choice(["let-in"] * 4 + ["remove", "again-without", "back", "stand-in"])
        for other in self.browsers if deed == "let-in" else [self.chance.choice(self.browsers)]:
            browser.act(deed, player=self.key_of(other) or "", target=getattr(other, "wish", ""))
        return deed

    def covet(self, browser):
        """Ask for another's seat from a private window, and say yes from their own."""
        number = self.chance.choice(self.state.seats).number
        window = Member().get(self.url + "seat/").submit("form#ask-for-seat", target=number)
        browser.act("let-in", player=self.key_of(window) or "", target=number)
        self.seen_at[self.key_of(window)] = self.clock
        if self.state.seats_of(self.viewer_of(window)):
            self.browsers.append(window)
        return "covet"

    def leave(self, browser):
        browser.act("leave")
        return "leave"

    def ask(self, browser):
        choices = browser.get(self.url + "seat/").page.select("#ask-for-seat [name=target]")
        browser.wish = self.chance.choice(choices)["value"]
        browser.submit("form#ask-for-seat", target=browser.wish)
        self.seen_at[self.key_of(browser)] = self.clock
        return "ask"

    def idle(self, _browser):
        if self.chance.random() < 0.2:
            # A restart. Everyone has a heartbeat in which to speak up.
            cache.clear()
            self.seen_at.clear()
        else:
            self.wait(self.chance.choice([20, 40, 400]))
        return "idle"

    def change_identity(self, browser):
        if not (key := self.key_of(browser)):
            return "nothing"
        user = browser.player.user
        if self.chance.random() < 0.3:
            browser.erase(**{"password": PASSWORD} if user else {})
            self.accounts = [name for name in self.accounts if not user or name != user.username]
            for other in self.browsers:
                if self.key_of(other) == key:
                    other.client.cookies.clear()
            return "erase"
        if user:
            browser.sign_out()
            return "sign-out"
        if self.accounts:
            if browser.sign_in(self.chance.choice(self.accounts)).page.select("#same-person"):
                browser.submit("form#same-person")
            else:
                # They have never sat down. Each browser of this evening has one player.
                Player.objects.filter(pk=key).delete()
            return "sign-in"
        self.accounts.append(f"robin{key}")
        browser.sign_up(self.accounts[-1])
        return "sign-up"

    def finish_alone(self):
        """Any one person who stays can see the game to its end."""
        people = {seat.player_id for seat in self.state.people}
        stayer = next((each for each in self.browsers if self.keys_of(each) & people), None)
        for _ in range(300):
            if not stayer or self.state.over:
                return
            self.look(stayer)
            state = self.state
            if stayer.phase in ("ask", "fish"):
                stayer.move()
            elif stayer.phase == "pass":
                self.play(stayer)
            elif state.awaited and state.awaited.stand_in:
                stayer.act("nudge")
            else:
                self.wait(300)
                stayer.act("stand-in" if state.game else "start")
        raise AssertionError("the table has stalled")


class SharedEvening(Evening):
    """Browsers gain players, switch between them, and are passed round."""

    def open_table(self):
        super().open_table()
        self.browsers[0].submit("form#add-seat", name="Kit")

    def step(self):
        super().step()
        # A fallen curtain seldom waits long.
        awaited = self.state.awaited
        for browser in self.browsers if awaited and self.chance.random() < 0.5 else ():
            seated = awaited.player_id in self.keys_of(browser) and self.look(browser)
            if seated and browser.phase == "pass":
                self.done[self.play(browser)] += 1

    def leave(self, browser):
        browser.act("leave", player=self.chance.choice(sorted(self.keys_of(browser))))
        return "leave"

    def change_identity(self, browser):
        if not self.key_of(browser):
            return "nothing"
        if browser.get(self.url + "add/").page.select("form#add-seat"):
            choices = [each["value"] for each in browser.page.select("#add-seat [name=target]")]
            wish = {"target": self.chance.choice(choices)} if choices else {}
            browser.submit("form#add-seat", name=self.chance.choice(["Kit", "Lou"]), **wish)
        session = browser.session
        session[PLAYER_KEY] = self.chance.choice(sorted(self.keys_of(browser)))
        session.save()
        return "add"


def spend(kind, seed, wait, monkeypatch):
    shuffler = Random(seed)
    same_deals = SimpleNamespace(SystemRandom=lambda: shuffler, token_hex=lambda _size: "secret")
    monkeypatch.setattr(turns, "secrets", same_deals)
    evening = kind(seed, wait)
    for _ in range(STEPS):
        evening.step()
    evening.finish_alone()
    evening.check_results()
    return evening


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_in_any_order_no_table_stalls_no_hand_strays_and_no_result_changes(seed, wait, monkeypatch):
    evening = spend(Evening, seed, wait, monkeypatch)
    if seed == CHECKED_SEED:
        assert evening.done.keys() >= {
            *("sit", "leave", "remove", "ask", "covet", "let-in", "decline", "stand-in"),
            *("again", "again-without", "rearrange", "sign-in", "sign-out", "erase"),
        }


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_the_same_holds_on_shared_devices_and_no_curtain_lifts_by_itself(seed, wait, monkeypatch):
    evening = spend(SharedEvening, seed, wait, monkeypatch)
    if seed == 0:
        assert (+evening.done).keys() >= {"add", "curtain", "reveal", "leave", "let-in", "again"}
