"""Practice games, in which one seat tries questions at random in proportion to exp(score)."""

from dataclasses import dataclass
from math import exp
from random import Random

from games.computers.arena import STARTING, chooser
from games.computers.belief import Belief
from games.computers.memory import Memory
from games.computers.prospects import prospects
from games.computers.sharp import sensible
from games.computers.terms import terms_of
from games.computers.tuning.algebra import Matrix, Vector, dot, second_moments
from games.computers.tuning.critic import Critic, Layout, layouts, lead
from games.computers.weights import FULL_POND, Weights
from games.engine.game import GameState, deal
from games.engine.moves import Ask
from games.engine.rules import Rules

STARTING_SHARE = 0.3
"""Of games. The rest are against Normal; the mix keeps Sharp from fitting one opponent's habits."""
TRACE = 0.75
"""How far a question is judged by what really followed, and not by the critic's next forecast."""
CRITIC_RATE = 0.004
CURVATURE_SAMPLE = 1000


@dataclass(frozen=True, slots=True)
class Trial:
    """One question that the learner had a choice about."""

    difference: Vector
    """The chosen question's terms less the expected ones: plain, then early."""
    lead: float
    layouts: list[Layout]


@dataclass(frozen=True, slots=True)
class Batch:
    gradient: Vector
    curvature: Matrix
    """The Fisher information of the choices."""
    critic: Critic
    """Improved by these games."""
    wins: float


@dataclass(frozen=True, slots=True)
class Practice:
    rules: Rules
    seats: int
    weights: Weights
    critic: Critic
    seed: str
    games: int
    """In each batch."""

    def batch(self, number: int) -> Batch:
        # The arena's seeds begin "deck:", so tuning never sees the games it is measured on.
        randomness = Random(f"practice:{self.seed}:{number}")
        critic, wins = dict(self.critic), 0.0
        differences, advantages = [], []
        for game_number in range(self.games):
            seat = game_number % self.seats
            end, trials = self._play(seat, randomness)
            winners = end.view(None).winners
            wins += (seat in winners) / len(winners)
            outcome = lead(end, seat)
            for trial in reversed(trials):
                forecast = trial.lead + sum([critic.get(key, 0.0) for key in trial.layouts])
                advantage = outcome - forecast
                for key in trial.layouts:
                    critic[key] = critic.get(key, 0.0) + CRITIC_RATE * advantage
                outcome = forecast + TRACE * advantage
                differences.append(trial.difference)
                advantages.append(advantage)
        columns = zip(*differences, strict=True)
        gradient = [dot(column, advantages) / len(advantages) for column in columns]
        curvature = second_moments(differences[:CURVATURE_SAMPLE])
        return Batch(gradient, curvature, critic, wins / self.games)

    def _play(self, seat: int, randomness: Random) -> tuple[GameState, list[Trial]]:
        memory = Memory(self.rules, self.seats)
        opponent = chooser(STARTING if randomness.random() < STARTING_SHARE else "normal", memory)
        game = deal(self.rules.shuffled_pack(randomness), self.seats, self.rules)
        trials: list[Trial] = []
        while not (game := game.after_due_draws()).over:
            view = game.view(game.turn)
            if game.turn == seat:
                game = game.play(self._try(game, Belief(view, memory), randomness, trials))
            else:
                game = game.play(opponent(view, randomness))
        return game, trials

    def _try(self, game: GameState, belief: Belief, randomness: Random, trials: list[Trial]) -> Ask:
        view = belief.view
        assert view.seat is not None
        options = sensible(prospects(belief), view)
        if len(options) == 1:
            return options[0].ask(view.seat)
        rows, weights = terms_of(options, belief), self.weights.at(view.pond)
        scores = [dot(weights, row) for row in rows]
        top = max(scores)
        shares = [exp(score - top) for score in scores]
        [chosen] = randomness.choices(range(len(options)), shares)
        total, fullness = sum(shares), view.pond / FULL_POND
        columns = zip(*rows, strict=True)
        plain = [column[chosen] - dot(column, shares) / total for column in columns]
        difference = plain + [value * fullness for value in plain]
        trials.append(
            Trial(difference, lead(game, view.seat), layouts(game, view.seat, belief.memory))
        )
        return options[chosen].ask(view.seat)
