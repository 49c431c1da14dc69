"""PostgreSQL, PgBouncer, Redis and nginx, each on a free loopback port with a folder of its own."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg

from tests import programs
from tests.server import ROOT

KEEP_TOGETHER = "hash $gofish_table consistent;"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} seconds"
        time.sleep(0.02)
    return result


class Service:
    stop_signal = signal.SIGTERM
    user = None

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="gofish-service-"))
        self.port = free_port()

    def start(self):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, stdout=log, stderr=log, user=self.user
            )
        wait_until(lambda: self.process.poll() is not None or self.answers())
        assert self.process.poll() is None, self.log
        return self

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(Service):
    # It stops without a checkpoint, so each start is a recovery from a crash.
    stop_signal = signal.SIGQUIT
    # It refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None

    def __init__(self, *, durable=False):
        super().__init__()
        self.durable = durable
        if self.user:
            shutil.chown(self.folder, self.user)
        options = [
            "--no-sync",
            "--auth=trust",
            "--username=gofish",
            "--encoding=UTF8",
            "--locale=C",
        ]
        subprocess.run(
            [self.tool("initdb"), *options, "data"],
            cwd=self.folder,
            user=self.user,
            check=True,
            capture_output=True,
        )

    @staticmethod
    def tool(name):
        return str(Path(programs.postgres()).with_name(name))

    def command(self):
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [programs.postgres(), "-D", "data", *options, *([] if self.durable else ["-F"])]

    def answers(self):
        try:
            self.execute("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True

    def url(self, name="postgres"):
        return f"postgresql://gofish@127.0.0.1:{self.port}/{name}"

    def connect(self):
        return psycopg.connect(self.url(), autocommit=True)

    def execute(self, statement):
        with self.connect() as connection:
            connection.execute(statement)

    def new_database(self):
        """Its address."""
        name = f"site_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)


class PgBouncer(Service):
    stop_signal = signal.SIGKILL
    user = Postgres.user
    url = Postgres.url

    def __init__(self, postgres, mode):
        super().__init__()
        self.folder.chmod(0o755)
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=gofish\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            f"unix_socket_dir =\nauth_type = any\npool_mode = {mode}\n"
        )

    def command(self):
        return [programs.pgbouncer(), "pgbouncer.ini"]


class Redis(Service):
    stop_signal = signal.SIGKILL

    def command(self):
        return [programs.redis(), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"


class Nginx(Service):
    """Runs deploy/nginx.conf, with only its ports, host name, certificate and log changed."""

    def __init__(self, *, ipv6=False):
        super().__init__()
        self.ipv6 = ipv6
        self.folder.chmod(0o755)
        self.plain_port = free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.certificate = str(self.folder / "fullchain.pem")
        request = (
            "openssl req -x509 -nodes -newkey rsa:2048 -days 2 -subj /CN=127.0.0.1"
            " -addext subjectAltName=IP:127.0.0.1,IP:::1 -keyout privkey.pem -out fullchain.pem"
        )
        subprocess.run(request.split(), cwd=self.folder, check=True, capture_output=True)

    def in_front_of(self, first, second, *, split=False):
        """With `split`, the pages at one table go to the two processes in turn."""
        site = (ROOT / "deploy" / "nginx.conf").read_text()
        for shipped, ours in {
            "127.0.0.1:8001 ": f"127.0.0.1:{first.port} ",
            "127.0.0.1:8002 ": f"127.0.0.1:{second.port} ",
            KEEP_TOGETHER: "" if split else KEEP_TOGETHER,
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "listen [::]:80;": f"listen [::1]:{self.plain_port};" if self.ipv6 else "",
            "listen [::]:443 ssl;": f"listen [::1]:{self.port} ssl;" if self.ipv6 else "",
            "/var/log/nginx/gofish.log": str(self.folder / "log"),
            "/etc/letsencrypt/live/fish.example.org": str(self.folder),
            "https://fish.example.org": self.url,
        }.items():
            assert shipped in site
            site = site.replace(shipped, ours)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {self.folder / kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            f"daemon off; pid nginx.pid; error_log stderr; events {{ worker_connections 8192; }}"
            f" http {{ {scratch}\n{site} }}"
        )
        return self

    def command(self):
        return [programs.nginx(), "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]
