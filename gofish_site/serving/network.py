"""Where the server listens, and the address at which phones at home can reach it."""

import re
import socket
from ipaddress import IPv4Address

import ifaddr
from django.core.management.base import CommandError

# No phone can reach the address of a VPN, a container or a virtual machine.
VPN_ADAPTERS = re.compile(r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|wireguard|wintun|tailscale|zerotier")
VIRTUAL_ADAPTERS = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]br|cni|podman|vmnet|vbox)|virtual|vmware|hyper-v"
)


def home_network_addresses() -> list[str]:
    """The likeliest first. They are read from the network interfaces, and nothing is contacted."""
    candidates = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if address.is_loopback or address.is_link_local:
                continue
            doubts = (
                bool(VPN_ADAPTERS.search(name)),
                # At home that is the router's, so a computer has it on a network of its own making.
                str(address).endswith(".1"),
                bool(VIRTUAL_ADAPTERS.search(name)),
                not address.is_private,
                not str(address).startswith("192.168."),
            )
            candidates.append((doubts, str(address)))
    return list(dict.fromkeys(address for _, address in sorted(candidates)))


def listen(host: str, port: int) -> socket.socket:
    """Bound here rather than by Daphne, so that a failure is one line that names its cause."""
    if port not in range(65536):
        raise CommandError(f"--port must be 0 to 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # "Every interface" means the IPv4 ones too, and those are what `serve` prints.
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=1024, dualstack_ipv6=both
        )
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise CommandError(
            f"Cannot listen on {host} port {port}: {cause}. Choose another with --port or --host."
        ) from error
    listener.setblocking(False)
    return listener


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
