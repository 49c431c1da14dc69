"""A real `gofish serve` on loopback, with a data folder of its own."""

import os
import re
import subprocess
import sys
import threading
from pathlib import Path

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


class Server:
    def __init__(self, data_dir, *arguments, command=MANAGE, **variables):
        self.data_dir = Path(data_dir)
        self.data_dir.mkdir(parents=True, exist_ok=True)
        if command[0] == sys.executable and not (self.data_dir / "static").exists():
            STATIC_FILES.mkdir(exist_ok=True)
            (self.data_dir / "static").symlink_to(STATIC_FILES)
        self.command, self.arguments = command, arguments
        self.environment = environment_for(self.data_dir, **variables)
        self.port = 0
        self.log_path = self.data_dir / f"server-{id(self)}.log"

    def start(self):
        """On a free port at first, and on the same port after that."""
        return self.launch().wait_until_ready()

    def launch(self):
        with self.log_path.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), *self.arguments],
                env=self.environment,
                cwd=self.data_dir,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        return self

    def wait_until_ready(self):
        watchdog = threading.Timer(SECONDS_TO_START, self.process.kill)
        watchdog.start()
        ready = re.search(r"http://[\d.]+:(\d+)", self.process.stdout.readline())
        watchdog.cancel()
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
        command = [*self.command, "shell", "--verbosity=0", "--command", code]
        done = subprocess.run(
            command, env=self.environment, cwd=ROOT, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    @property
    def log(self):
        return self.log_path.read_text()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.kill()
