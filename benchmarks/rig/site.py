"""A server with the shipped settings, and what it spends while a crowd plays."""

import asyncio
import gc
import json
import os
import platform
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from ssl import SSLContext
from statistics import mean, median, quantiles
from typing import TypeAlias
from zlib import crc32

import psutil

from benchmarks.rig.crowd import LiveTable, Totals
from tests.cluster.services import Postgres, Redis
from tests.server import MANAGE, ROOT, Server

Stored: TypeAlias = list[tuple[str, list[str]]]
"""Each table's token, and its players' cookies."""

DATABASES = ("sqlite", "postgresql")
OPENED_AT_ONCE = 10
EARLIER = ROOT / ".earlier_cache"


@dataclass(frozen=True)
class Spell:
    cpu_ms: float
    """The servers', for each move. Heartbeats and everything else that they did are included."""
    p95_ms: float
    memory: int
    message_size: int
    stolen_percent: float


@contextmanager
def new_site(database: str, commit: str = "", **variables: str) -> Iterator[Server]:
    """Migrated but not started. PostgreSQL comes with Redis. Given a `commit`, it is that one's."""
    _allow_many_sockets()
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        if database == "postgresql":
            variables |= {
                "DATABASE_URL": stack.enter_context(Postgres(durable=True)).new_database(),
                "REDIS_URL": stack.enter_context(Redis()).url,
                "GOFISH_SECRET_KEY": secrets.token_urlsafe(50),
            }
        command = _installed(commit) if commit else MANAGE
        site = Server(folder, command=command, forked=False, **variables)
        site.start().kill()
        yield site
        assert "Traceback" not in site.log, site.log


def _installed(commit: str) -> tuple[str, str]:
    """Its `manage.py`, with the dependencies that it locked."""
    named = ["git", "rev-parse", "--verify", f"{commit}^{{commit}}"]
    commit = subprocess.check_output(named, cwd=ROOT, text=True).strip()
    # Builds of Python differ in speed by more than releases do, so both must use the same one.
    tree = EARLIER / f"{commit}-{crc32(sys.version.encode()):x}"
    if not tree.exists():
        tree.mkdir(parents=True)
        files = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=files, cwd=tree, check=True)
    subprocess.run(["make", "-s", f"PYTHON={sys.executable}", ".venv/.run"], cwd=tree, check=True)
    return str(tree / ".venv/bin/python"), str(tree / "manage.py")


def seed(site: Server, call: str) -> Stored:
    """Run one of the site's own `seeding` functions, and return what it prints."""
    return json.loads(site.run(f"from benchmarks.rig import seeding; seeding.{call}") or "[]")


class Crowd:
    def __init__(self, *servers: Server, url: str = "", tls: SSLContext | None = None) -> None:
        """With a `url`, it reaches the servers through that."""
        self.servers, self.url, self.tls = servers, url or servers[0].url, tls
        self.tables: list[LiveTable] = []
        self.totals = Totals()

    async def __aenter__(self) -> "Crowd":
        return self

    async def __aexit__(self, *exception: object) -> None:
        await asyncio.gather(*(table.close() for table in self.tables))

    async def seat(self, stored: Stored) -> None:
        new = [LiveTable(self.url, *table, self.totals, self.tls) for table in stored]
        for start in range(0, len(new), OPENED_AT_ONCE):
            await asyncio.gather(*(table.open() for table in new[start : start + OPENED_AT_ONCE]))
        self.tables += new

    async def play(self, seconds: float, every: float, *, patiently: bool = False) -> Spell:
        return await self.measure(lambda table: table.play(seconds, every, patiently=patiently))

    async def measure(self, play: Callable[[LiveTable], Awaitable[None]]) -> Spell:
        """Fails if any move is refused, or is never shown."""
        for tally in vars(self.totals).values():
            tally.clear()
        # A collection in this process would be timed as the server's delay.
        gc.collect()
        gc.disable()
        before = self._cpu_seconds()
        psutil.cpu_times_percent()
        await asyncio.gather(*map(play, self.tables))
        spent = self._cpu_seconds() - before
        gc.enable()
        assert not self.totals.counts["refusals"]
        return Spell(
            cpu_ms=1000 * spent / len(self.totals.waits),
            p95_ms=p95_ms(self.totals.waits),
            memory=self.memory(),
            message_size=round(mean(self.totals.sizes or [0])),
            stolen_percent=getattr(psutil.cpu_times_percent(), "steal", 0),
        )

    def memory(self) -> int:
        return sum(process.memory_info().rss for process in self._processes())

    def _cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self._processes())

    def _processes(self) -> list[psutil.Process]:
        return [psutil.Process(server.process.pid) for server in self.servers]


def p95_ms(seconds: list[float]) -> float:
    return 1000 * quantiles(seconds, n=20)[-1]


def print_figures(runs: list[dict[str, float]]) -> None:
    print(f"{'':58}{'Median':>9}{'Least':>9}{'Most':>9}")
    for name in dict.fromkeys(name for run in runs for name in run):
        values = [run[name] for run in runs if name in run]
        print(f"{name:58}{median(values):9.2f}{min(values):9.2f}{max(values):9.2f}", flush=True)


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
    resource.setrlimit(resource.RLIMIT_NOFILE, (20480 if hard < 0 else min(20480, hard), hard))
