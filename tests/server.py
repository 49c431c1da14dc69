"""A real `gofish serve` on loopback, with a data folder of its own."""

import os
import re
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

from tests.forking import Fork

ROOT = Path(__file__).resolve().parent.parent
MANAGE = (sys.executable, str(ROOT / "manage.py"))
# Compressing them is most of a first start. Each version of them has its own folder inside.
STATIC_FILES = ROOT / ".static_cache"
SECONDS_TO_START = 90


def environment_for(data_dir, **variables):
    """This process's environment, without any of the site's own variables."""
    ours = ("GOFISH_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return inherited | {"GOFISH_DATA_DIR": str(data_dir)} | variables


def run_command(arguments, data_dir, **variables):
    """Run one of the site's commands to its end, as `subprocess.run` would."""
    return _run(MANAGE, arguments, environment_for(data_dir, **variables), SECONDS_TO_START)


def _run(command, arguments, environment, seconds=None):
    with tempfile.NamedTemporaryFile("r") as errors:
        process = _spawn(command, arguments, environment, ROOT, Path(errors.name))
        with process.stdout, _killed_after(seconds, process):
            printed = process.stdout.read()
            return subprocess.CompletedProcess(arguments, process.wait(), printed, errors.read())


def _spawn(command, arguments, environment, cwd, log_path, *, forked=True):
    if forked and command == MANAGE and Fork.can_run_with(environment):
        return Fork(arguments, env=environment, cwd=cwd, log_path=log_path)
    with log_path.open("a") as log:
        return subprocess.Popen(
            [*command, *arguments],
            env=environment,
            cwd=cwd,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        )


@contextmanager
def _killed_after(seconds, process):
    watchdog = threading.Timer(seconds, process.kill)
    watchdog.start()
    try:
        yield
    finally:
        watchdog.cancel()


class Server:
    def __init__(self, data_dir, *arguments, command=MANAGE, forked=True, **variables):
        """With `forked=False` it always starts and stops as an interpreter of its own."""
        self.data_dir = Path(data_dir)
        self.data_dir.mkdir(parents=True, exist_ok=True)
        if command[0] == sys.executable and not (self.data_dir / "static").exists():
            STATIC_FILES.mkdir(exist_ok=True)
            (self.data_dir / "static").symlink_to(STATIC_FILES)
        self.command, self.arguments, self.forked = command, arguments, forked
        self.environment = environment_for(self.data_dir, **variables)
        self.port = 0
        self.log_path = self.data_dir / f"server-{id(self)}.log"

    def start(self):
        """On a free port at first, and on the same port after that."""
        return self.launch().wait_until_ready()

    def launch(self):
        arguments = ["serve", "--port", str(self.port), *self.arguments]
        self.process = _spawn(
            self.command,
            arguments,
            self.environment,
            self.data_dir,
            self.log_path,
            forked=self.forked,
        )
        return self

    def wait_until_ready(self):
        with _killed_after(SECONDS_TO_START, self.process):
            self.printed = ""
            while "is ready" not in self.printed and (line := self.process.stdout.readline()):
                self.printed += line
        ready = re.search(r"http://[\d.]+:(\d+)", self.printed)
        assert ready, self.log
        self.url, self.port = ready[0], int(ready[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self):
        self.kill()
        return self.start()

    def run(self, code):
        """Run Python against this server's database, and return what it prints."""
        done = _run(self.command, ["shell", "--verbosity=0", "--command", code], self.environment)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    @property
    def log(self):
        return self.log_path.read_text()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.kill()


def changed_server(data_dir, change, **variables):
    """One that runs the Python in `change` before it starts."""
    prelude = (
        "import django, resource; django.setup(); from gofish_site import cli; "
        "from games.players import limits; from gofish_site.serving import protocols, server"
    )
    return Server(
        data_dir,
        command=(sys.executable, "-c", f"{prelude}\n{change}\ncli.main()"),
        DJANGO_SETTINGS_MODULE="gofish_site.settings",
        PYTHONPATH=str(ROOT),
        **variables,
    )
