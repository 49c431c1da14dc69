"""The weights of Sharp's terms, for each kind of table."""

from games.engine.rules import Rules

STARTING = {
    2: (1, 1.04, 0.43, -0.32, 0.94, 0.24, -0.36, 0.95),
    3: (1, 0.52, 0.56, -2.20, 0.95, 0.46, -2.01, 0.53),
    4: (1, 0.20, 1.10, -2.85, 0.49, 0.63, -1.04, 0.40),
}


def tuned(rules: Rules, seats: int) -> tuple[float, ...]:
    return STARTING[min(seats, 4)]
