"""A person at the Daily Deal's pages, with scripts off."""

from games.players.timezones import ZONE_COOKIE
from games.tables.operations.commit import change_table
from games.tables.play import turns
from tests.people import Person


class Visitor(Person):
    def __init__(self, zone=None):
        super().__init__()
        if zone is not None:
            self.fly_to(zone)

    def fly_to(self, zone):
        self.client.cookies[ZONE_COOKIE] = zone
        return self

    def look(self, day=None, **query):
        return self.get(f"/daily/{day}/" if day else "/daily/", **query)

    def deal(self, day=None):
        """Press the page's one button that deals: the counted try, or else practice."""
        return self.look(day).submit("form#daily-start")

    def catch_up(self):
        return self.look().follow("#missed-day").submit("form#daily-start")

    def let_normal_finish(self):
        change_table(self.token, turns.played_out)
        return self.reload()

    def read(self, selector):
        found = self.read_all(selector)
        return found[0] if found else None

    def read_all(self, selector):
        return [" ".join(each.get_text().split()) for each in self.page.select(selector)]

    def cells(self, rows):
        return [
            tuple(" ".join(cell.get_text().split()) for cell in row.select("th, td"))
            for row in self.page.select(rows)
        ]

    def follow(self, selector):
        address = self.page.select_one(selector)["href"].partition("#")[0]
        return self.get(self.url.partition("?")[0] + address if address[0] == "?" else address)

    @property
    def day_shown(self):
        return self.page.select_one("h1 time")["datetime"]

    @property
    def title(self):
        return self.read(".strip-title")
