"""`gofish serve` either starts, or says in one line why not."""

import io
import re
import socket
import stat
from contextlib import redirect_stdout
from types import SimpleNamespace

import pytest
import segno
from django.core.management import CommandError, call_command

from gofish_site.serving import network
from tests.cluster.services import free_port
from tests.cluster.visitors import Visitor
from tests.server import Server, run_command


def complaint(data_dir, *arguments, **variables):
    done = run_command(["serve", "--port", "0", *arguments], data_dir, **variables)
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    return line


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = complaint(tmp_path, "--port", str(port))
    assert f"port {port}: Address already in use" in line


def test_an_unwritable_data_folder_is_named(tmp_path):
    # Under a file, because permissions would not stop root.
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"
    assert f"Cannot write to the data folder {folder}" in complaint(folder)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("gofish.sqlite3", "This is no database at all.", "file is not a database"),
        ("secret-key", "\n", "secret-key is empty"),
        ("static", "", "Cannot write to the data folder"),
    ],
)
def test_a_spoiled_file_in_the_data_folder_is_named(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    assert cause in complaint(tmp_path)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1/fish"),
        ("DATABASE_URL", "postgresql://me:hunter2@127.0.0.1:port/fish"),
        ("DATABASE_URL", "postgresql://me:hunter2@127.0.0.1"),
        ("REDIS_URL", "127.0.0.1:6379"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1/0?socket_timeout=soon"),
        ("GOFISH_PUBLIC_URL", "fish.example.org"),
        ("GOFISH_PUBLIC_URL", "https://example.org/fish"),
        ("GOFISH_TRUSTED_PROXIES", "nginx"),
    ],
)
def test_a_bad_setting_is_named_without_its_password(tmp_path, name, value):
    line = complaint(tmp_path, **{name: value})
    assert name in line
    assert "hunter2" not in line


@pytest.mark.parametrize("mark", "/#?")
def test_a_password_that_breaks_its_address_is_explained(tmp_path, mark):
    line = complaint(tmp_path, DATABASE_URL=f"postgresql://me:hunter{mark}two@127.0.0.1/fish")
    assert f"{mark} as %{ord(mark):X}" in line
    assert "hunter" not in line


def test_a_short_key_and_an_absent_redis_are_warned_of_at_the_start(tmp_path):
    nowhere = f"redis://127.0.0.1:{free_port()}"
    with Server(tmp_path, GOFISH_SECRET_KEY="abc", REDIS_URL=nowhere) as server:
        assert "The secret key is short" in server.log
        assert re.search("REDIS_URL: .*Connection refused", server.log)


def test_a_visit_to_another_host_is_told_the_public_address(client, settings, caplog):
    settings.PUBLIC_URL, settings.ALLOWED_HOSTS = "https://fish.example.org", ["fish.example.org"]
    response = client.get("/", headers={"Host": "pond.example.org"})
    assert response.status_code == 400
    assert "Open https://fish.example.org instead." in response.text
    assert 'href="https://fish.example.org/"' in response.text
    [line] = caplog.messages
    assert re.search("pond.example.org.*GOFISH_PUBLIC_URL", line)


def test_a_database_that_is_not_there_is_named(tmp_path):
    line = complaint(tmp_path, DATABASE_URL=f"postgresql://me@127.0.0.1:{free_port()}/fish")
    assert "Cannot use the database" in line
    assert "Connection refused" in line


def test_redis_without_a_shared_key_is_refused_with_the_remedy(tmp_path):
    line = complaint(tmp_path, REDIS_URL=f"redis://127.0.0.1:{free_port()}")
    assert "Give them all the same GOFISH_SECRET_KEY" in line


def test_lan_prints_an_address_and_its_qr_code_and_the_key_stays_private(tmp_path):
    with Server(tmp_path, "--lan", "--host", "127.0.0.1", PYTHONUTF8="1") as server:
        with redirect_stdout(io.StringIO()) as drawn:
            segno.make(server.url, micro=False).terminal(compact=True)
        assert f"SQLite database {tmp_path}/gofish.sqlite3" in server.process.stdout.readline()
        assert f"open {server.url}/" in server.process.stdout.readline()
        assert server.process.stdout.read(len(drawn.getvalue())) == drawn.getvalue()
        assert Visitor(server.url).get("/healthz").response.text == "ok\n"
    assert stat.S_IMODE((tmp_path / "secret-key").stat().st_mode) == 0o600


@pytest.mark.slow
def test_lan_starts_in_a_terminal_that_cannot_draw_blocks(tmp_path):
    with Server(tmp_path, "--lan", "--host", "127.0.0.1", PYTHONIOENCODING="ascii") as server:
        assert Visitor(server.url).get("/").status == 200


def with_adapters(monkeypatch, **addresses):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in addresses.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)


def test_lan_prefers_the_home_network_to_containers_and_tunnels(monkeypatch):
    with_adapters(monkeypatch, lo="127.0.0.1", docker0="192.168.0.1", wlan0="10.0.0.8")
    assert network.home_network_addresses()[0] == "10.0.0.8"


def test_lan_without_a_network_says_so(monkeypatch):
    with_adapters(monkeypatch, lo="127.0.0.1", eth0="169.254.3.3")
    monkeypatch.setattr(network, "listen", lambda *address: socket.create_server(("127.0.0.1", 0)))
    with pytest.raises(CommandError, match="found no network"):
        call_command("serve", "--lan")
