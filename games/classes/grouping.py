"""Putting pupils at tables of two to four. It is pure, and the same pupils give the same plan."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

FEWEST, MOST = 2, 4


class Party(NamedTuple):
    """Those who share a tablet, and so a table."""

    pupils: tuple[int, ...]
    animals: frozenset[str] = frozenset()
    table: int | None = None
    """The number that they have been given already."""


def heads(table: Sequence[Party]) -> int:
    return sum(len(party.pupils) for party in table)


def arrange(parties: Sequence[Party], size: int) -> list[list[Party]]:
    """Tables of about `size`. Someone is alone only if no tablet can be spared to join them."""
    settled: dict[int, list[Party]] = {}
    loose = []
    for party in parties:
        if party.table and heads([*settled.get(party.table, ()), party]) <= MOST:
            settled.setdefault(party.table, []).append(party)
        else:
            loose.append(party)
    tables = [settled[number] for number in sorted(settled)]
    room = sum(max(0, size - heads(table)) for table in tables)
    tables += [[] for _ in range(ceil((heads(loose) - room) / size))]
    for party in sorted(loose, key=lambda party: -len(party.pupils)):
        if (table := _emptiest(tables, party)) is None:
            tables.append(table := [])
        table.append(party)
    for table in tables:
        if heads(table) == 1:
            _find_company(table, [other for other in tables if other and other is not table])
    return [table for table in tables if table]


def _emptiest(tables: list[list[Party]], party: Party) -> list[Party] | None:
    """Of those with room. Between equals, one at which nobody has the same animal."""
    return min(
        (table for table in tables if heads([*table, party]) <= MOST),
        key=lambda table: (heads(table), any(party.animals & other.animals for other in table)),
        default=None,
    )


def _find_company(lonely: list[Party], others: list[list[Party]]) -> None:
    if table := _emptiest(others, lonely[0]):
        table.append(lonely.pop())
        return
    for table in others:
        smallest = min(table, key=lambda party: len(party.pupils))
        if heads(table) - len(smallest.pupils) >= FEWEST:
            table.remove(smallest)
            lonely.append(smallest)
            return
