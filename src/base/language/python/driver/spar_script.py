"""Runs an ordinary script as a generator. What it prints is the input.

spar stands behind its `random`, so the script's inputs can be made small or large, and can shrink.
Every draw stays within the range that the script asked for, so it could have made each input.
"""

from __future__ import annotations

import io
import random
import sys

from spar_rng import MOST_RECORDED, SPARE_ZEROS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

Plain = random.Random
LARGEST_SMALL_SIZE = 40
# The first draws from a range this wide are taken for counts, which follow the size.
COUNTS = 3
COUNT_RANGES = range(17, 10**7 + 2)
# No input is larger, so from this size on a count is at its bound.
FULL_SIZE = 1 << 19
# A small input that takes more draws is given up. Where its values were narrowed, the script may
# be waiting for a new one, so they no longer are.
SMALL_DRAWS = 2000


class TooLong(BaseException):
    pass


class Draws:
    """Gives places in a range, and records them."""

    def __init__(self, seed: int, replay: list[int] | None, size: int, has_ties: bool) -> None:
        self.luck = Plain(seed)
        self.replay = [] if replay is None else replay + [0] * SPARE_ZEROS
        self.size, self.has_ties, self.is_full = size, has_ties, seed % 2 == 0
        self.counts = 0
        self.made: list[int] = []

    def below(self, width: int, may_narrow: bool = True) -> int:
        done = len(self.made)
        if done < len(self.replay):
            place = min(self.replay[done], width - 1)
        elif self.counts < COUNTS and width in COUNT_RANGES:
            self.counts += 1
            place = self.count(width)
        elif self.size > LARGEST_SMALL_SIZE:
            place = self.luck.randrange(width)
        elif done > SMALL_DRAWS and not self.has_ties:
            raise TooLong
        else:
            is_wide = may_narrow and width >= COUNT_RANGES.start
            is_narrow = is_wide and self.has_ties and done <= SMALL_DRAWS
            place = self.luck.randrange(min(width, self.size + 2) if is_narrow else width)
        if done <= MOST_RECORDED:
            self.made.append(place)
        return place

    def count(self, width: int) -> int:
        most = width - 1 if self.size >= FULL_SIZE else min(width - 1, self.size)
        if self.size <= LARGEST_SMALL_SIZE:
            return self.luck.randint(0, most)
        return most if self.is_full else self.luck.randint(most * 3 // 4, most)


class Seeded(Plain):
    """All the instances draw from one source, whatever the script seeds them with."""

    draws: Draws

    def random(self) -> float:
        # Narrowed, it would pass every test of chance, and be 0 where a script counts on more.
        return Seeded.draws.below(1 << 53, may_narrow=False) / (1 << 53)

    def getrandbits(self, k: int) -> int:
        return Seeded.draws.below(1 << k)

    def _randbelow(self, n: int) -> int:
        return Seeded.draws.below(n)

    def randint(self, a: int, b: int) -> int:
        if not (type(a) is type(b) is int and a <= b):
            return super().randint(a, b)
        place = Seeded.draws.below(b - a + 1)
        if a >= 0:
            return a + place
        # The first places are the values nearest to zero: 0, 1, -1, 2 and so on.
        if place > 2 * min(-a, b):
            return a + place if b >= -a else b - place
        return (place + 1) // 2 if place % 2 else -(place // 2)


def install() -> None:
    shared = Seeded()
    for name in random.__all__:
        if hasattr(shared, name):
            setattr(random, name, getattr(shared, name))
    vars(random).update(Random=Seeded, SystemRandom=Seeded)


def generate(run: Callable[[], Any], seed: int, replay: list[int] | None, size: int) -> list[Any]:
    """What a generator's driver answers: the input, and the choices that made it."""
    sys.argv[1:] = [str(seed % (1 << 31))]
    try:
        Seeded.draws = Draws(seed, replay, size, has_ties=seed % 2 == 1 or replay is not None)
        text = printed_by(run)
    except TooLong:
        Seeded.draws = Draws(seed, replay, size, has_ties=True)
        text = printed_by(run)
    made = Seeded.draws.made
    # A choice must fit the protocol's integers.
    is_whole = len(made) <= MOST_RECORDED and max(made, default=0) < 1 << 63
    return [[text], made if is_whole else None]


def printed_by(run: Callable[[], Any]) -> str:
    usual, output = sys.stdout, io.BytesIO()
    sys.stdout = stream = io.TextIOWrapper(output, encoding="utf-8", newline="\n")
    try:
        run()
    except SystemExit as request:
        if request.code:
            raise
    finally:
        sys.stdout = usual
    stream.flush()
    return output.getvalue().decode(errors="replace")
