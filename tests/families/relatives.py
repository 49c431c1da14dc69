"""People with scripts off, who use a family's pages."""

from games.families.matchmaking import gather
from games.families.places import places_of
from games.players.identity import viewer_for_cookie
from games.players.models import Player
from games.players.sessions import own_key
from games.tables.live import presence
from games.tables.operations.commit import change_table
from games.tables.play import turns
from tests.families.factories import make_family
from tests.people import Person, put_on_device


class Relative(Person):
    def start_family(self, name, title="The Otters", **fields):
        self.get("/family/").submit("form#new-family", title=title, name=name, **fields)
        self.link = self.url
        return self

    def join(self, link, name):
        self.link = link
        return self.get(link).submit("form#join-family", name=name)

    def visit(self, path=""):
        return self.get(self.link + path)

    def sit_down(self, **fields):
        """The one tap on the home page."""
        return self.get("/").submit("form[data-family]", **fields)

    def claim(self, link, name):
        self.link = link
        return self.visit("claim/").submit("form#claim-member", name=name)

    def remove(self, other, **fields):
        key = other.player.memberships.get().pk
        return self.visit(f"people/{key}/remove/").submit("form#remove-member", **fields)

    def close_page(self):
        state = self.state
        presence.mark_gone(state, state.seat_of_player(self.player.pk))

    @property
    def family(self):
        [place] = places_of(viewer_for_cookie(own_key(self.cookies)))
        return place.family

    @property
    def wins(self):
        """The running score on the family's page, by member's name."""
        names = {str(each.pk): each.player.name for each in self.family.members.all()}
        rows = self.get(self.family.url).page.select("[data-member]")
        return {names[row["data-member"]]: int(row["data-wins"]) for row in rows}


def family_of(*names):
    """Members in a browser each, who like a short game. The first is the maker."""
    usual = {"friends": {"players": "2", "preset": "little", "level": "easy"}}
    family = make_family(*names)
    Player.objects.filter(memberships__family=family).update(last_setup=usual)
    return [_browser_of(member.player, family.url) for member in family.members.order_by("pk")]


def _browser_of(player, link):
    person = Relative()
    put_on_device(person.client, player)
    person.client.cookies["gofish_csrf"], person.link = "x" * 32, link
    return person


def deal(host, *others):
    for person in (host, *others):
        person.url = f"/t/{gather(person.family, [person.player])}/"
    return host.post(f"{host.url}act/", do="start")


def play_out(person):
    """The winners' names. The table's computer plays every seat."""
    end = change_table(person.token, turns.played_out)
    return {end.seats[number].name for number in end.game.view(None).winners}


def names_at(person):
    return [seat.name for seat in person.state.people]
