"""All that a reader of one language meets, as text: python -m tests.languages.transcript es."""

import os
from argparse import ArgumentParser

import django


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("--only", choices=["games", "pages"])
    parser.add_argument("--seed", type=int, default=1, help="for other deals")
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()

    from django.test.utils import setup_databases, teardown_databases

    from tests.languages import tour

    databases = setup_databases(verbosity=0, interactive=False, serialized_aliases=())
    language, seed = options.language, options.seed
    if options.only != "pages":
        print("# A classic game")
        write(tour.game(language, seed, players=3, company="wren"))
        print("\n# Little ones, with pictures and voice")
        write(tour.game(language, seed, True, players=4, preset="little", company="mabel"))
    if options.only != "games":
        print("\n# Pages. A phrase is given only where it is first met.")
        write(tour.pages(language))
    teardown_databases(databases, verbosity=0)


def write(stops):
    from tests.languages.readers import lines_in

    met = set()
    for heading, html in stops:
        lines = [line for line in dict.fromkeys(lines_in(html)) if line not in met]
        if heading not in ("said", "told"):
            met.update(lines)
        if lines:
            print(f"[{heading}]", " | ".join(lines))


if __name__ == "__main__":
    main()
