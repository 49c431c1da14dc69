from dataclasses import dataclass
from functools import lru_cache

import segno
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

from games.lobby.codes import code_for
from games.lobby.letters import WORDS
from games.tables.links import table_url
from games.tables.play.state import TableState
from games.tables.views.addresses import Address, site_address


@dataclass(frozen=True, slots=True)
class Invitation:
    address: Address
    link: str
    code: str
    closed: bool = False

    @classmethod
    def to(cls, state: TableState, request: HttpRequest) -> "Invitation":
        address = site_address(request)
        if state.options.closed:
            return cls(address, link="", code="", closed=True)
        return cls(address, address.url + table_url(state), code_for(state.id))

    @property
    def spelling(self) -> list[tuple[str, str]]:
        return [(letter, str(WORDS[letter])) for letter in self.code]

    @property
    def scannable(self) -> bool:
        """A QR code is for another device, so it is of no use if only this one can follow it."""
        return self.address.reach != "computer" and not self.closed

    @property
    def qr_code(self) -> SafeString:
        return _qr_code(self.link)


@lru_cache(maxsize=128)
def _qr_code(link: str) -> SafeString:
    """It takes longer than the rest of a page that is drawn again for everyone who joins."""
    picture = segno.make(link, micro=False)
    return mark_safe(picture.svg_inline(omitsize=True, dark="#14262E", light="#FFFDF7"))
