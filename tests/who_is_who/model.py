"""Who is who, as the site promises it. It imports nothing of the site, so cannot share its faults.

Collections are lists, so that a seed always takes the same steps.
"""

from dataclasses import dataclass, field


@dataclass(eq=False)
class Account:
    username: str
    password: str
    code: str


@dataclass(eq=False)
class Person:
    key: int
    name: str
    is_named: bool = field(repr=False)
    account: Account | None = field(default=None, repr=False)


@dataclass(eq=False)
class Device:
    label: str
    browser: object = field(repr=False)
    ways: dict[Person, str] = field(default_factory=dict)
    """For each who is here without a password, "made" or "key"."""
    account: Account | None = None


@dataclass(eq=False)
class Family:
    key: int
    link: str
    members: list[Person]
    """The maker is first."""
    removed: list[Person] = field(default_factory=list)


@dataclass(eq=False)
class Table:
    token: str
    seated: list[Person]
    family: Family | None = None
    is_daily: bool = False
    number: int = 1
    phase: str = "lobby"

    @property
    def url(self):
        return f"/t/{self.token}/"


@dataclass(eq=False)
class Loan:
    device: Device
    person: Person
    scope: Table | Family
    by: Person
    is_news: bool


@dataclass(eq=False)
class Key:
    letters: str
    person: Person
    made_on: Device
    made_at: float
    works: bool = True


@dataclass(eq=False)
class Result:
    person: Person
    table: Table
    number: int
    won: bool
    won_in_family: bool


class Model:
    def __init__(self, devices):
        self.devices = devices
        self.people, self.families, self.tables = [], [], []
        self.loans, self.keys, self.results = [], [], []
        self.tries = {}
        """The table of each person's counted Daily try."""

    @property
    def accounts(self):
        return list(dict.fromkeys(each.account for each in self.people if each.account))

    def held_by(self, device):
        """Those of whom it holds all that is theirs."""
        return [
            each
            for each in self.people
            if each in device.ways or (each.account and each.account is device.account)
        ]

    def devices_of(self, person):
        return [each for each in self.devices if person in self.held_by(each)]

    def borrowed_by(self, device, *scopes):
        lent = [
            each.person for each in self.loans if each.device is device and each.scope in scopes
        ]
        return [each for each in self.people if each in lent and each not in self.held_by(device)]

    def playable(self, device, place):
        """As whom the device may play at a table or in a family."""
        family = place.family if isinstance(place, Table) else None
        return self.held_by(device) + self.borrowed_by(device, place, family)

    def seated_from(self, device, table):
        return [each for each in table.seated if each in self.playable(device, table)]

    def is_welcome(self, device, family):
        return not family or not any(each in family.removed for each in self.held_by(device))

    def has_another_way_in(self, person, device):
        return bool(person.account) or any(each is not device for each in self.devices_of(person))

    def is_visiting(self, person, device):
        is_signed_in = person.account and person.account is device.account
        return not is_signed_in and self.has_another_way_in(person, device)

    def tables_of(self, person):
        played = [each.table for each in self.results if each.person is person]
        return [each for each in self.tables if person in each.seated or each in played]

    def has_played(self, person):
        return bool(self.tables_of(person)) or any(person in f.members for f in self.families)

    def is_unknown(self, person):
        return not (person.is_named or self.has_played(person))

    def wins_at(self, table, person):
        return sum(r.won for r in self.results if r.person is person and r.table is table)

    def wins_in(self, family, person):
        own = [each for each in self.results if each.person is person]
        return sum(each.won_in_family for each in own if each.table.family is family)

    def add(self, person, device, beside):
        """They join the account of whoever was playing, if it is signed in here."""
        self.people.append(person)
        if beside and beside.account and beside.account is device.account:
            person.account = device.account
        else:
            device.ways[person] = "made"

    def lend(self, device, person, scope, by, *, is_news):
        self.loans.append(Loan(device, person, scope, by, is_news))

    def end_loans(self, which):
        self.loans = [each for each in self.loans if not which(each)]

    def end_keys(self, device, people):
        for key in self.keys:
            key.works &= not (key.made_on is device and key.person in people)

    def sign_out(self, device):
        if device.account:
            self.end_keys(device, [each for each in self.people if each.account is device.account])
        device.account = None

    def sign_out_everywhere(self, account):
        for device in self.devices:
            if device.account is account:
                self.sign_out(device)

    def take_off(self, person, device):
        device.ways.pop(person, None)
        self.end_loans(lambda loan: loan.person is person and loan.device is device)
        self.end_keys(device, [person])
        if person.account is device.account:
            self.sign_out(device)

    def empty(self, device):
        self.sign_out(device)
        for person in self.held_by(device):
            self.take_off(person, device)
        self.end_loans(lambda loan: loan.device is device)

    def erase(self, person):
        self.people.remove(person)
        self.tries.pop(person, None)
        self.results = [each for each in self.results if each.person is not person]
        self.end_loans(lambda loan: loan.person is person)
        for device in self.devices:
            device.ways.pop(person, None)
            self.end_keys(device, [person])
        if person.account not in self.accounts:
            self.sign_out_everywhere(person.account)
        for people in self._lists_of_people():
            people[:] = [each for each in people if each is not person]
        self.families = [each for each in self.families if each.members]

    def merge(self, earlier, arrival, said_on):
        for device in self.devices_of(earlier):
            if device is not said_on:
                device.ways.setdefault(arrival, "key")
        for people in self._lists_of_people():
            people[:] = dict.fromkeys(arrival if each is earlier else each for each in people)
        for loan in self.loans:
            loan.by = arrival if loan.by is earlier else loan.by
        kept = {(each.table, each.number): each for each in self.results if each.person is arrival}
        for result in [each for each in self.results if each.person is earlier]:
            # A game in which both sat counts once. In a family it is a win if either won it.
            if same_game := kept.get((result.table, result.number)):
                same_game.won_in_family |= result.won_in_family
            else:
                result.person = arrival
        if tries := [self.tries[each] for each in (earlier, arrival) if each in self.tries]:
            self.tries[arrival] = min(
                tries, key=lambda t: (t.phase != "over", self.tables.index(t))
            )
        self.erase(earlier)

    def _lists_of_people(self):
        for family in self.families:
            yield from (family.members, family.removed)
        for table in self.tables:
            yield table.seated
