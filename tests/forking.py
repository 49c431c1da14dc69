"""Runs the `gofish` command in a fork of a process that has already imported the libraries.

Those imports are most of a start. Django is not set up before the fork, so each command still reads
its own variables and imports the whole site.
"""

import multiprocessing
import os
import signal
import subprocess
import sys

# None of these reads a setting or opens anything. `daphne.server` would: it makes the event loop.
LIBRARIES = [
    "autobahn.twisted.websocket",
    "channels.generic.websocket",
    "channels.routing",
    "channels_redis.pubsub",
    "daphne.http_protocol",
    "daphne.ws_protocol",
    "django.contrib.staticfiles.management.commands.collectstatic",
    "django.core.asgi",
    "django.core.management.commands.migrate",
    "django.core.management.commands.shell",
    "django.db.backends.postgresql.base",
    "django.db.backends.sqlite3.base",
    "django.templatetags.i18n",
    "django.views.generic",
    "jinja2.ext",
    "psycopg_pool",
    "regex",
    "segno",
    "servestatic",
    "twisted.internet.asyncioreactor",
    "twisted.internet.endpoints",
]

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload([__name__, *LIBRARIES])


class Fork:
    """Answers to the part of `subprocess.Popen` that tests use."""

    allowed = False
    """Only `make test` forks. Benchmarks and `make test-all` start every process in full."""

    @classmethod
    def can_run_with(cls, env):
        """Python reads its own variables only as it starts."""
        return cls.allowed and all(
            os.environ.get(name) == value
            for name, value in env.items()
            if name.startswith("PYTHON")
        )

    def __init__(self, arguments, *, env, cwd, log_path):
        reader, writer = _forks.Pipe(duplex=False)
        self._process = _forks.Process(
            target=_run, args=(arguments, env, cwd, writer, log_path), daemon=True
        )
        with reader, writer:
            self._process.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()))
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("gofish", timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _run(arguments, env, cwd, output, log_path):
    with output, log_path.open("a") as log:
        os.dup2(output.fileno(), sys.stdout.fileno())
        os.dup2(log.fileno(), sys.stderr.fileno())
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    sys.argv = ["gofish", *map(str, arguments)]
    from gofish_site.cli import main

    main()
