"""Where the server listens, and the address at which phones at home can reach it."""

import socket
from ipaddress import IPv4Address

import ifaddr
from django.core.management.base import CommandError

# Containers, virtual machines and tunnels have private addresses that no phone can reach.
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg")


def home_network_address() -> str | None:
    """Read from the network interfaces. Nothing is contacted."""
    candidates = []
    for adapter in ifaddr.get_adapters():
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not address.is_loopback and not address.is_link_local:
                virtual = adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS)
                typical = str(address).startswith("192.168.")
                candidates.append((virtual, not address.is_private, not typical, str(address)))
    return min(candidates)[-1] if candidates else None


def listen(host: str, port: int) -> socket.socket:
    """Bound here rather than by Daphne, so that a failure is one line that names its cause."""
    if port not in range(65536):
        raise CommandError(f"--port must be 0 to 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise CommandError(
            f"Cannot listen on {host} port {port}: {cause}. Choose another with --port or --host."
        ) from error
    listener.setblocking(False)
    return listener


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
