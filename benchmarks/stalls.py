"""What a long history costs everybody else: python -m benchmarks.stalls sqlite

Each history is of games against three computers, of which one in ten was never finished.
"""

from argparse import ArgumentParser

from benchmarks.rig.site import DATABASES, hardware, new_site

SIZES = (50, 5000)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=DATABASES)
    database = parser.parse_args().database
    print(f"{database}. {hardware()}", flush=True)
    with new_site(database) as site:
        print(site.run(f"from benchmarks.rig import histories; histories.report({SIZES})"))


if __name__ == "__main__":
    main()
