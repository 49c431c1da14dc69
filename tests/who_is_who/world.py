"""The model with a browser for each device, a clock and dice: what every step is given."""

from itertools import count
from random import Random

from games.players.models import Player
from tests.accounts.members import Member
from tests.who_is_who.model import Device, Model, Person

DEVICES = ("tablet", "phone", "laptop", "old phone", "television")
MOST_ON_A_DEVICE = 4


class NotNowError(Exception):
    """The step cannot be taken as things stand."""


def need(condition):
    if not condition:
        raise NotNowError


class Browser(Member):
    def offers(self, selector):
        return self.page.select_one(selector) is not None


class World(Model):
    def __init__(self, seed, clock):
        super().__init__([Device(label, Browser()) for label in DEVICES])
        self.dice, self.clock = Random(seed), clock
        self._numbers = count()

    @property
    def recent_tables(self):
        """Steps keep to a few tables and families, so that much happens at each."""
        return [each for each in self.tables if not each.is_daily][-3:]

    @property
    def recent_families(self):
        return self.families[-2:]

    def pick(self, choices):
        need(choices := list(choices))
        return self.dice.choice(choices)

    def new_name(self):
        return f"Pat{next(self._numbers):03}x"

    def someone(self, who=lambda person: True):
        """A device, and one of its own people."""
        return self.pick((d, p) for d in self.devices for p in self.held_by(d) if who(p))

    def playing_on(self, device):
        key = device.browser.viewer.player_id
        return next((each for each in self.held_by(device) if each.key == key), None)

    def switch(self, device, person):
        device.browser.get("/players/").submit("form#switch-player", player=person.key)
        assert self.playing_on(device) is person
        return device.browser

    def meet(self, device, name=None, beside=None):
        """The one player whom the last form made. With no `name`, theirs is ready-made."""
        [player] = Player.objects.exclude(pk__in=[each.key for each in self.people])
        self.add(person := Person(player.pk, name or player.name, bool(name)), device, beside)
        return person

    def whoever_sent_it(self, device):
        """After a form that makes a player on a device with none."""
        return self.playing_on(device) if self.held_by(device) else self.meet(device)

    def choose(self, device, form, among, **fields):
        """Send a form that has the chooser, as one of `among` or as someone new."""
        browser, here, name = device.browser, self.held_by(device), self.new_name()
        need(browser.offers(form))
        if not browser.offers(f"{form} .chooser"):
            assert len(here) < 2, "a name box on a shared device"
            assert all(map(self.is_unknown, here)), "a name box for someone who is known"
            browser.submit(form, name=name, **fields)
            person = here[0] if here else self.meet(device, name)
            person.name, person.is_named = name, True
            return person
        if among and self.dice.random() < 0.8:
            person = self.pick(among)
            by_name = person.is_named and self.dice.random() < 0.3
            browser.submit(
                form, **{"name": person.name} if by_name else {"player": person.key}, **fields
            )
            return person
        need(len(here) < MOST_ON_A_DEVICE)
        beside = self.playing_on(device)
        browser.submit(form, name=name, **fields)
        return self.meet(device, name, beside)
