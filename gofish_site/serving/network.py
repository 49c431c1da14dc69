"""Where the server listens, and the address at which phones at home can reach it."""

import re
import socket
from ipaddress import IPv4Address

import ifaddr
from django.core.management.base import CommandError

from gofish_site.serving.routes import default_routes

# A VPN takes the default route, but no phone can reach its address.
VPN_ADAPTERS = re.compile(r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|wireguard|wintun|tailscale|zerotier")
# Nor can one reach a container's or a virtual machine's, unless it is bridged to the way out.
VIRTUAL_ADAPTERS = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]br|cni|podman|vmnet|vbox)|virtual|vmware|hyper-v"
)


def home_network_addresses() -> list[str]:
    """The likeliest first. They are read from the network interfaces, and nothing is contacted."""
    routes = default_routes()
    candidates = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if address.is_loopback or address.is_link_local:
                continue
            own = (adapter.nice_name, str(address))
            doubts = (
                bool(VPN_ADAPTERS.search(name)),
                next((n for n, route in enumerate(routes) if route in own), len(routes)),
                bool(VIRTUAL_ADAPTERS.search(name)),
                not address.is_private,
                not str(address).startswith("192.168."),
            )
            candidates.append((doubts, str(address)))
    return list(dict.fromkeys(address for _, address in sorted(candidates)))


def home_network_address() -> str | None:
    return next(iter(home_network_addresses()), None)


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
