"""A server with the shipped settings, and what it spends while a crowd plays."""

import asyncio
import gc
import json
import os
import platform
import secrets
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, quantiles

import psutil

from benchmarks.rig.crowd import LiveTable, Totals
from tests.cluster.services import Postgres, Redis
from tests.server import ROOT, Server

DATABASES = ("sqlite", "postgresql")
OPENED_AT_ONCE = 25


@dataclass(frozen=True)
class Spell:
    cpu_ms: float
    """The server process's, for each move. Heartbeats and everything else it did are included."""
    p95_ms: float
    memory: int
    message_size: int
    stolen_percent: float


@contextmanager
def new_site(database: str) -> Iterator[Server]:
    """Migrated but not started. PostgreSQL comes with Redis."""
    _allow_many_sockets()
    with ExitStack() as stack:
        folder, variables = stack.enter_context(tempfile.TemporaryDirectory()), {}
        if database == "postgresql":
            variables = {
                "DATABASE_URL": stack.enter_context(Postgres(durable=True)).new_database(),
                "REDIS_URL": stack.enter_context(Redis()).url,
                "GOFISH_SECRET_KEY": secrets.token_urlsafe(50),
            }
        site = Server(folder, **variables)
        site.start().kill()
        yield site
        assert "Traceback" not in site.log, site.log


def floor_beside(site: Server) -> Server:
    floor = Server(site.data_dir, command=(sys.executable, "-m", "benchmarks.rig.floor"))
    floor.environment = site.environment | {"PYTHONPATH": str(ROOT)}
    return floor


def seed(site: Server, call: str) -> list[tuple[str, list[str]]]:
    """Run one of `seeding`'s functions, and return the tables and cookies that it prints."""
    return json.loads(site.run(f"from benchmarks.rig import seeding; seeding.{call}") or "[]")


class Crowd:
    def __init__(self, server: Server, kind: type[LiveTable] = LiveTable) -> None:
        self.server, self.kind = server, kind
        self.process = psutil.Process(server.process.pid)
        self.tables: list[LiveTable] = []
        self.totals = Totals()

    async def __aenter__(self) -> "Crowd":
        return self

    async def __aexit__(self, *exception: object) -> None:
        await asyncio.gather(*(table.close() for table in self.tables))

    async def seat(self, stored: list[tuple[str, list[str]]]) -> None:
        new = [self.kind(self.server.url, token, cookies, self.totals) for token, cookies in stored]
        for start in range(0, len(new), OPENED_AT_ONCE):
            await asyncio.gather(*(table.open() for table in new[start : start + OPENED_AT_ONCE]))
        self.tables += new

    async def play(self, seconds: float, every: float) -> Spell:
        self.totals.waits.clear()
        self.totals.sizes.clear()
        # A collection in this process would be timed as the server's delay.
        gc.collect()
        gc.disable()
        before = self._cpu_seconds()
        psutil.cpu_times_percent()
        await asyncio.gather(*(table.play(seconds, every) for table in self.tables))
        spent = self._cpu_seconds() - before
        gc.enable()
        return Spell(
            cpu_ms=1000 * spent / len(self.totals.waits),
            p95_ms=p95_ms(self.totals.waits),
            memory=self.process.memory_info().rss,
            message_size=round(mean(self.totals.sizes or [0])),
            stolen_percent=getattr(psutil.cpu_times_percent(), "steal", 0),
        )

    @contextmanager
    def on_one_core(self) -> Iterator[None]:
        """As `taskset` would hold the server, on systems that can."""
        cores = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
        self._allow(cores and {max(cores)})
        yield
        self._allow(cores)

    def _allow(self, cores: set[int] | None) -> None:
        for thread in self.process.threads() if cores else ():
            os.sched_setaffinity(thread.id, cores)

    def _cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system


def p95_ms(seconds: list[float]) -> float:
    return 1000 * quantiles(seconds, n=20)[-1]


def hardware() -> str:
    about = Path("/proc/cpuinfo")
    lines = about.read_text().splitlines() if about.exists() else []
    names = [line.partition(": ")[2] for line in lines if line.startswith("model name")]
    return (
        f"{names[0] if names else platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, load average {os.getloadavg()[0]:.1f}"
    )


def _allow_many_sockets() -> None:
    import resource

    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (10240 if hard < 0 else min(10240, hard), hard))
