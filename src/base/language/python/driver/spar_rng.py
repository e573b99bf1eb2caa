"""The `rng` that a generator is given. It records its choices, and can replay edited ones,
which is how a generated input shrinks and still comes from the generator."""

from __future__ import annotations

import builtins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

# An input that takes more choices than this is not shrunk.
MOST_RECORDED = 20_000
# A replay goes on with zeros, and then at random, so that a loop waiting for a new value ends.
SPARE_ZEROS = 100
MASK = (1 << 64) - 1


class Rng:
    def __init__(self, seed: builtins.int, replay: list[builtins.int] | None) -> None:
        self._state = seed
        self._replay = [] if replay is None else replay + [0] * SPARE_ZEROS
        self._choices: list[builtins.int] = []

    def int(self, low: builtins.int, high: builtins.int) -> builtins.int:
        """An integer from `low` to `high`, both included."""
        if low > high:
            raise ValueError(f"rng.int({low}, {high}) has nothing to choose from")
        if len(self._choices) >= len(self._replay):
            # SplitMix64.
            self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & MASK
            mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & MASK
            mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & MASK
            choice = (mixed ^ mixed >> 31) * (high - low + 1) >> 64
        else:
            choice = min(self._replay[len(self._choices)], high - low)
        self._choices.append(choice)
        return low + choice

    def choice(self, items: Sequence[Any]) -> Any:
        return items[self.int(0, len(items) - 1)]

    def shuffle(self, items: list[Any]) -> None:
        for index in range(1, len(items)):
            other = index - self.int(0, index)
            items[index], items[other] = items[other], items[index]

    def recorded(self) -> list[builtins.int] | None:
        return self._choices if len(self._choices) <= MOST_RECORDED else None
