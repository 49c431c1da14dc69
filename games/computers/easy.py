"""Easy: any legal question, each pairing of rank and player being equally likely."""

from random import Random

from games.computers.chance import pick
from games.engine.moves import Ask
from games.engine.view import View


def choose(view: View, randomness: Random) -> Ask:
    return pick(view.legal_asks, randomness)
