"""Which address `--lan` gives to phones. Adapters here are made up."""

import socket
import sys
from types import SimpleNamespace

import pytest
from django.core.management import call_command

from gofish_site.management.commands import serve
from gofish_site.serving import network


def with_network(monkeypatch, addresses):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in addresses.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("real", "other"),
    [
        ("en0", "an adapter of an unknown kind"),
        ("Hyper-V Virtual Ethernet Adapter #2", "Hyper-V Virtual Ethernet Adapter"),
        ("en0", "utun4"),
        ("Wi-Fi 6 Adapter", "WireGuard Tunnel"),
        ("en0", "bridge100"),
        ("Wi-Fi 6 Adapter", "VirtualBox Host-Only Ethernet Adapter"),
        ("Wi-Fi 6 Adapter", "VMware Virtual Ethernet Adapter for VMnet8"),
        ("Wi-Fi 6 Adapter", "Hyper-V Virtual Ethernet Adapter"),
    ],
)
def test_the_address_that_phones_can_reach_comes_first(monkeypatch, real, other):
    addresses = {"lo": "127.0.0.1", other: "192.168.56.1", real: "10.0.0.8"}
    with_network(monkeypatch, addresses)
    assert network.home_network_addresses() == ["10.0.0.8", "192.168.56.1"]


def test_lan_lists_the_other_addresses(monkeypatch, settings, capsys):
    with_network(monkeypatch, {"bridge100": "192.168.64.1", "en0": "10.0.0.8"})
    settings.LAN_URL = ""
    monkeypatch.setattr(serve.Command, "_prepare_database", lambda command: None)
    monkeypatch.setattr(serve.server, "run", lambda application, listener, ready: ready())
    monkeypatch.setitem(sys.modules, "gofish_site.asgi", SimpleNamespace(application=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        monkeypatch.setattr(network, "listen", lambda *address: listener)
        call_command("serve", "--lan")
        port = listener.getsockname()[1]
    printed = capsys.readouterr().out
    assert f"open http://10.0.0.8:{port}/" in printed
    assert f"too:\n  http://192.168.64.1:{port}/\n" in printed


def test_listening_on_every_ipv6_address_takes_ipv4_too():
    with network.listen("::", 0) as listener:
        socket.create_connection(("127.0.0.1", listener.getsockname()[1])).close()
