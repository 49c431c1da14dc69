"""What a long history costs everybody else: python -m benchmarks.stalls sqlite

Each history is of games against three computers, of which one in ten was never finished.
"""

from argparse import ArgumentParser

from benchmarks.rig.site import DATABASES, hardware, new_site

SIZES = (50, 5000)
HISTORIES = "from benchmarks.rig import histories; histories"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=DATABASES)
    database = parser.parse_args().database
    print(f"{database}. {hardware()}", flush=True)
    with new_site(database) as site:
        for size in SIZES:
            print(site.run(f"{HISTORIES}.print_locks({size})"), flush=True)
            player = site.run(f"{HISTORIES}.print_new_player({size})")
            # In a new process, which has no freed memory to hide its growth in.
            print(site.run(f"{HISTORIES}.print_download({player})"), flush=True)


if __name__ == "__main__":
    main()
