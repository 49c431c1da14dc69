"""Which address `--lan` gives to phones. Adapters and routing tables here are made up."""

import socket
import sys
from types import SimpleNamespace

import pytest
from django.core.management import call_command

from gofish_site.management.commands import serve
from gofish_site.serving import network, routes

LINUX = """Iface\tDestination\tGateway\tFlags\tRefCnt\tUse\tMetric\tMask\tMTU\tWindow\tIRTT
wlan0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
eth0\t00000000\t0101000A\t0003\t0\t0\t100\t00000000\t0\t0\t0
virbr0\t007AA8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0
"""
MACOS = """Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
default            link#22            UCSIg           bridge100      !
default            10.0.0.1           UGScg                 en0
192.168.64         link#22            UC              bridge100      !
"""
WINDOWS = """IPv4-Routentabelle
Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0  Auf Verbindung        10.0.1.8    281
          0.0.0.0          0.0.0.0         10.0.0.1       10.0.0.8     35
     192.168.56.0    255.255.255.0   Auf Verbindung    192.168.56.1    281
Ständige Routen:
          0.0.0.0          0.0.0.0         10.0.0.1  Standard
"""


@pytest.mark.parametrize(
    ("platform", "table", "found"),
    [
        ("linux", LINUX, ["eth0", "wlan0"]),
        ("darwin", MACOS, ["en0"]),
        ("win32", WINDOWS, ["10.0.0.8", "10.0.1.8"]),
        ("linux", "nothing like it", []),
        ("darwin", "default", []),
    ],
)
def test_default_routes_are_read_from_each_systems_table(monkeypatch, platform, table, found):
    monkeypatch.setattr(routes, "Path", lambda path: SimpleNamespace(read_text=lambda: table))
    monkeypatch.setattr(routes, "_output", lambda *command: table)
    assert routes.default_routes(platform) == found


def with_network(monkeypatch, default_routes, addresses):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in addresses.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(network, "default_routes", lambda: default_routes)


@pytest.mark.parametrize(
    ("default_routes", "real", "other"),
    [
        (["en0"], "en0", "an adapter of an unknown kind"),
        (["10.0.0.8"], "Hyper-V Virtual Ethernet Adapter #2", "Hyper-V Virtual Ethernet Adapter"),
        (["utun4", "en0"], "en0", "utun4"),
        (["192.168.56.1"], "Wi-Fi 6 Adapter", "WireGuard Tunnel"),
        ([], "en0", "bridge100"),
        ([], "Wi-Fi 6 Adapter", "VirtualBox Host-Only Ethernet Adapter"),
        ([], "Wi-Fi 6 Adapter", "VMware Virtual Ethernet Adapter for VMnet8"),
        ([], "Wi-Fi 6 Adapter", "Hyper-V Virtual Ethernet Adapter"),
    ],
)
def test_the_address_that_phones_can_reach_comes_first(monkeypatch, default_routes, real, other):
    addresses = {"lo": "127.0.0.1", other: "192.168.56.1", real: "10.0.0.8"}
    with_network(monkeypatch, default_routes, addresses)
    assert network.home_network_addresses() == ["10.0.0.8", "192.168.56.1"]


def test_lan_lists_the_other_addresses(monkeypatch, settings, capsys):
    with_network(monkeypatch, ["en0"], {"bridge100": "192.168.64.1", "en0": "10.0.0.8"})
    settings.LAN_URL = ""
    monkeypatch.setattr(serve.migrating, "migrate", lambda: None)
    monkeypatch.setattr(serve.server, "run", lambda application, listener, ready: ready())
    monkeypatch.setitem(sys.modules, "gofish_site.asgi", SimpleNamespace(application=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        monkeypatch.setattr(network, "listen", lambda *address: listener)
        call_command("serve", "--lan")
        port = listener.getsockname()[1]
    printed = capsys.readouterr().out
    assert f"open http://10.0.0.8:{port}/" in printed
    assert printed.endswith(f"\n  http://192.168.64.1:{port}/\n")
