"""Contact sheets of home on days 1, 2, 10 and 60, for a child, a grandparent and a Daily player.

python -m tests.browser.home_sheets FOLDER [--webkit] [--sizes 390x664 768x1024] [--language ar]
"""

import io
import tempfile
from argparse import ArgumentParser
from collections import defaultdict
from contextlib import ExitStack, closing, contextmanager
from itertools import pairwise
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests import programs
from tests.browser.screens import CHROMIUM_FLAGS, Screen
from tests.browser.screenshots import send
from tests.browser.webkit import WebKitScreen
from tests.server import Server

DAYS = (1, 2, 10, 60)
PEOPLE = {"child": ("Mia", "rabbit"), "grandparent": ("Granny", "owl"), "daily": ("Sam", "fox")}
GAP = 12


def shots_of(person, server, who, options):
    """Yields each day's picture at each size."""
    if options.language:
        send(person.open(), "#language", language=options.language)
    name, animal = PEOPLE[who]
    send(person.open("/settings/name/"), "main form", name=name, animal=animal)
    for since, day in pairwise((1, *DAYS)):
        server.run(f"from tests.browser.home_staging import *; live_until({who!r}, {since}, {day})")
        person.open().page.locator("[data-door=computer]").wait_for()
        for size in options.sizes:
            page = person.resize(size).page
            page.wait_for_timeout(600 if options.webkit else 150)
            yield size, page.grab() if options.webkit else Image.open(io.BytesIO(page.screenshot()))


def sheet_of(pictures):
    """A row for each person, and a column for each day."""
    width, height = (side + GAP for side in pictures[0].size)
    sheet = Image.new("RGB", (width * len(DAYS), height * len(PEOPLE)), "white")
    for place, picture in enumerate(pictures):
        row, column = divmod(place, len(DAYS))
        sheet.paste(picture, (column * width + GAP // 2, row * height + GAP // 2))
    return sheet


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--webkit", action="store_true")
    parser.add_argument("--dusk", action="store_true")
    parser.add_argument("--language", default="")
    parser.add_argument(
        "--sizes",
        nargs="+",
        type=lambda size: tuple(map(int, size.split("x"))),
        default=[(390, 664), (768, 1024)],
    )
    options, taken = parser.parse_args(), defaultdict(list)
    looks = {"reduced_motion": "reduce", "color_scheme": "dark" if options.dusk else "light"}
    with tempfile.TemporaryDirectory() as data, Server(data) as server, ExitStack() as stack:
        if not options.webkit:
            tools = stack.enter_context(sync_playwright())
            browser = tools.chromium.launch(
                executable_path=programs.chromium(), args=CHROMIUM_FLAGS
            )

        @contextmanager
        def in_chromium(server, **looks):
            person = Screen(browser, server, **looks)
            with closing(person.context):
                yield person

        for who in PEOPLE:
            with (WebKitScreen if options.webkit else in_chromium)(server, **looks) as person:
                for size, picture in shots_of(person, server, who, options):
                    taken[size].append(picture)
    options.folder.mkdir(parents=True, exist_ok=True)
    words = ["webkit" if options.webkit else "chromium", options.language, options.dusk * "dusk"]
    for (width, height), pictures in taken.items():
        name = "-".join(filter(None, [*words, f"{width}x{height}"]))
        sheet_of(pictures).save(options.folder / f"{name}.png")


if __name__ == "__main__":
    main()
