"""The address to give to other people, and how far it reaches."""

from dataclasses import dataclass
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

Reach = Literal["computer", "network", "everywhere"]

HOME_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal")


@dataclass(frozen=True, slots=True)
class Address:
    url: str

    @property
    def spoken(self) -> str:
        return urlsplit(self.url).netloc

    @property
    def reach(self) -> Reach:
        host = urlsplit(self.url).hostname or ""
        try:
            number = ip_address(host)
        except ValueError:
            if host == "localhost" or host.endswith(".localhost"):
                return "computer"
            return "network" if "." not in host or host.endswith(HOME_SUFFIXES) else "everywhere"
        if number.is_loopback or number.is_unspecified:
            return "computer"
        return "everywhere" if number.is_global else "network"


def site_address(request: HttpRequest) -> Address:
    if settings.PUBLIC_URL:
        return Address(settings.PUBLIC_URL)
    browsed = Address(f"{request.scheme}://{request.get_host()}")
    return (
        Address(settings.LAN_URL) if settings.LAN_URL and browsed.reach == "computer" else browsed
    )
