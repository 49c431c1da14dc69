"""One process and two behind the shipped nginx file: python -m benchmarks.processes"""

import asyncio
import ssl
from argparse import ArgumentParser

from benchmarks.rig.site import Crowd, Stored, hardware, new_site, print_figures, seed
from tests.cluster.services import Nginx
from tests.server import Server

WAYS = {
    "One process": (1, False),
    "Two, each table kept on one": (2, False),
    "Two, each table split across them": (2, True),
}


async def one_run(nginx: Nginx, servers: list[Server], stored: Stored) -> dict[str, float]:
    tls = ssl.create_default_context(cafile=nginx.certificate)
    async with Crowd(*servers, url=nginx.url, tls=tls) as crowd:
        await crowd.seat(stored)
        await crowd.play(5, every=5)
        spell = await crowd.play(15, every=5)
    return {"CPU per move, ms": spell.cpu_ms, "95% of moves on all pages within, ms": spell.p95_ms}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    tables = parser.parse_args().tables
    print(f"postgresql, {tables} tables. {hardware()}", flush=True)
    with new_site("postgresql", GOFISH_TRUSTED_PROXIES="127.0.0.1") as first:
        stored = seed(first, f"print_tables({tables})")[:-1]
        second = Server(first.data_dir, forked=False)
        second.environment = first.environment
        for way, (count, split) in WAYS.items():
            nginx = Nginx()
            first.environment["GOFISH_PUBLIC_URL"] = nginx.url
            with first, second:
                servers = [first, second][:count]
                with nginx.in_front_of(first, servers[-1], split=split):
                    print(way)
                    print_figures([asyncio.run(one_run(nginx, servers, stored))])


if __name__ == "__main__":
    main()
