"""Reads this computer's routing table, to learn which way leads out. Nothing is contacted."""

import subprocess
import sys
from pathlib import Path


def default_routes(platform: str = sys.platform) -> list[str]:
    """The best first, each as its adapter's name or, on Windows, address. Empty if in doubt."""
    try:
        if platform == "linux":
            return _on_linux(_rows(Path("/proc/net/route").read_text()))
        if platform == "win32":
            return _on_windows(_rows(_output("route", "print", "-4")))
        return _on_bsd(_rows(_output("netstat", "-rn", "-f", "inet")))
    except (OSError, ValueError, IndexError, subprocess.SubprocessError):
        return []


def _on_linux(rows: list[list[str]]) -> list[str]:
    """The columns are adapter, destination, gateway, flags, two counts, metric and mask."""
    defaults = [row for row in rows if row[1] == row[7] == "00000000"]
    return [row[0] for row in sorted(defaults, key=lambda row: int(row[6]))]


def _on_windows(rows: list[list[str]]) -> list[str]:
    """Destination, mask, gateway, address and metric. Headings and "On-link" are translated."""
    defaults = [row for row in rows if row[:2] == ["0.0.0.0"] * 2 and len(row) >= 5]
    return [row[-2] for row in sorted(defaults, key=lambda row: int(row[-1]))]


def _on_bsd(rows: list[list[str]]) -> list[str]:
    """A virtual machine's bridge has a default route too, but without the gateway's flag."""
    adapter = next((row.index("Netif") for row in rows if "Netif" in row), 3)
    return [row[adapter] for row in rows if row[0] == "default" and "G" in row[2]]


def _rows(table: str) -> list[list[str]]:
    return [line.split() for line in table.splitlines() if line.strip()]


def _output(*command: str) -> str:
    return subprocess.check_output(
        command, stderr=subprocess.DEVNULL, text=True, errors="replace", timeout=5
    )
