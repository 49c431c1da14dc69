"""The little linear algebra that tuning needs."""

from collections.abc import Sequence
from operator import mul
from typing import TypeAlias

Vector: TypeAlias = list[float]
Matrix: TypeAlias = list[Vector]


def dot(a: Sequence[float], b: Sequence[float]) -> float:
    total: float = sum(map(mul, a, b))
    return total


def second_moments(rows: Sequence[Sequence[float]]) -> Matrix:
    """The mean of each row's outer product with itself."""
    columns = list(zip(*rows, strict=True))
    lower = [[dot(a, b) / len(rows) for b in columns[: n + 1]] for n, a in enumerate(columns)]
    return [row + [below[n] for below in lower[n + 1 :]] for n, row in enumerate(lower)]


def solve(matrix: Matrix, right: Sequence[float], ridge: float) -> Vector:
    """The x for which (matrix + ridge * I) x = right. That sum must be positive definite."""
    rows = [[*row, value] for row, value in zip(matrix, right, strict=True)]
    for n, row in enumerate(rows):
        row[n] += ridge
    for n in range(len(rows)):
        pivot = [value / rows[n][n] for value in rows[n]]
        rows = [[a - row[n] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[n] = pivot
    return [row[-1] for row in rows]
