"""A teacher and some tablets, with scripts off."""

from games.classes.models import Lesson, Pupil
from tests.people import Person


class Teacher(Person):
    def open_class(self, **fields):
        self.home = self.get("/class/").submit("form#new-class", **fields).url
        return self

    def look(self, page=""):
        return self.get(self.home + page)

    def tap(self, form, page="", **fields):
        return self.look(page).submit(form, **fields)

    def start(self, **fields):
        return self.tap("form#start-class", "start/" if self.lesson.round else "", **fields)

    def change(self, name, /, **fields):
        return self.tap(f"form#change-pupil-{key_of(name)}", "pupils/", **fields)

    def admit(self, **fields):
        """As the form offers it, unless `fields` say otherwise."""
        offered = self.look().page.select_one("[data-asker] option[selected]")
        chosen = {"pupil": offered["value"] if offered else ""}
        return self.submit("form[data-asker]", **chosen | fields)

    @property
    def code(self):
        return self.look().page.select_one("[data-code]")["data-code"]

    @property
    def lesson(self):
        return Lesson.objects.filter(school_class__token=self.home.split("/")[2]).latest("pk")

    @property
    def names(self):
        return names_in(self.look().page)

    @property
    def tables(self):
        return [names_in(table) for table in self.look().page.select("[data-class-table]")]

    def tablet(self, *names, **fields):
        """A new device, on which these pupils join."""
        device, link = Person(), self.lesson.url
        for name in names:
            device.get(f"{link}?stay").submit("form#join-class", name=name, **fields)
        return device

    def tablets(self, names):
        return [self.tablet(name) for name in names.split()]


def names_in(element):
    return [name.text for name in element.select("[data-pupil] bdi")]


def key_of(name):
    return Pupil.objects.get(player__typed_name=name).pk


def under_way(names="Ann Bob", **choices):
    """The teacher, and then a tablet for each name, at its table."""
    teacher = Teacher().open_class(**choices)
    tablets = teacher.tablets(names)
    teacher.start()
    return teacher, *(tablet.reload() for tablet in tablets)
