"""Runs an unchanged Python generator, and records, replays or leans the draws of `random`.

Usage: python3 draws.py GENERATOR [ARG...]

Standard input holds the request, and the file `draws` gets each draw's value and then each one's
maximum. Both are native 64-bit integers; inputs.cpp is the other side.
"""

from __future__ import annotations

import array
import atexit
import os
import random
import sys
import types

TYPE_CHECKING = False  # importing typing would double the start-up time
if TYPE_CHECKING:
    from typing import Any

ANYWHERE, LOW, HIGH, MIDDLE, PREVIOUS, RECENT = range(6)
RECENT_DRAWS = 8
WORD_BITS = 62
REAL_STEPS = 1 << 53
REAL_MARGIN = 1 << 21  # generators count on random() never being quite 0 or 1

real_random = random.Random.random
real_bits = random.Random.getrandbits
real_seed = random.Random.seed


def real_below(source: random.Random, count: int) -> int:
    """What `random` itself would draw, so that a plain case is the generator's own output."""
    value = count
    while value >= count > 0:
        value = real_bits(source, count.bit_length())
    return value


def give_up() -> None:
    """The host then does without leaning or replaying. An exception might be caught."""
    os._exit(1)


class Draws:
    def __init__(self, request: list[int]) -> None:
        numbers = iter(request)
        self.is_wanted = bool(next(numbers))
        self.seed = next(numbers)
        self.most_draws = next(numbers)  # 0 unless there is a script
        self.reach = next(numbers)
        self.most_items = next(numbers)
        self.draws_for_each = next(numbers)
        self.styles = [
            ([next(numbers) for _ in range(next(numbers))], next(numbers), next(numbers))
            for _ in range(next(numbers))
        ]
        self.script = list(numbers)
        self.source = random.Random(self.seed)
        self.ranges: list[int] = []
        self.previous: dict[int, int] = {}
        self.values = array.array("q")
        self.maxima = array.array("q")

    def draw(self, maximum: int, natural: int) -> int:
        if maximum >> WORD_BITS:
            return self.draw_in_words(maximum, natural)
        drawn = len(self.values)
        if drawn < len(self.script):
            value = min(self.script[drawn], maximum)
        elif drawn < self.reach:
            value = self.lean(maximum)
        elif not self.most_draws:
            value = natural
        elif drawn < self.most_draws:
            value = self.below(maximum + 1)
        else:
            give_up()
        if drawn == 0 and self.reach and value <= self.most_items:
            self.reach += self.draws_for_each * value
        self.values.append(value)
        self.maxima.append(maximum)
        return value

    def draw_in_words(self, maximum: int, natural: int) -> int:
        """From the highest word down. Halving keeps a number of a million bits quick to draw."""
        words = -(-maximum.bit_length() // WORD_BITS)
        low_bits = words // 2 * WORD_BITS
        mask = (1 << low_bits) - 1
        high = self.draw(maximum >> low_bits, natural >> low_bits)
        return min(high << low_bits | self.draw(mask, natural & mask), maximum)

    def below(self, count: int) -> int:
        return real_below(self.source, count)

    def lean(self, maximum: int) -> int:
        if maximum not in self.ranges and len(self.ranges) < len(self.styles):
            self.ranges.append(maximum)
        index = self.ranges.index(maximum) if maximum in self.ranges else len(self.styles) - 1
        anchors, least, most = self.styles[index]
        anchor = self.place_of(anchors[self.below(len(anchors))], index, maximum)
        self.previous[index] = max(0, min(anchor + least + self.below(most - least + 1), maximum))
        return self.previous[index]

    def place_of(self, anchor: int, index: int, maximum: int) -> int:
        if anchor == LOW:
            return 0
        if anchor == HIGH:
            return maximum
        if anchor == MIDDLE:
            return maximum // 2
        if anchor == PREVIOUS and index in self.previous:
            return self.previous[index]
        if anchor == RECENT and self.values:
            return self.values[-1 - self.below(min(len(self.values), RECENT_DRAWS))]
        return self.below(maximum + 1)

    def save(self, path: str) -> None:
        with open(path, "wb") as file:
            file.write(self.values.tobytes() + self.maxima.tobytes())


def take_over(draws: Draws) -> None:
    """Every draw that the module makes comes down to one of these three methods."""

    def below(source: random.Random, count: int) -> int:
        return draws.draw(count - 1, real_below(source, count)) if count > 0 else 0

    def bits(source: random.Random, count: int) -> int:
        natural = real_bits(source, count)
        return draws.draw((1 << int(count)) - 1, natural)  # NumPy's integers would overflow

    def real(source: random.Random) -> float:
        natural = int(real_random(source) * REAL_STEPS)
        step = draws.draw(REAL_STEPS - 1, natural)
        if step != natural:
            step = max(REAL_MARGIN, min(step, REAL_STEPS - REAL_MARGIN))
        return step / REAL_STEPS

    shared = vars(random)["_inst"]
    for name, method in ("_randbelow", below), ("getrandbits", bits), ("random", real):
        setattr(random.Random, name, method)
    if draws.reach or draws.most_draws:
        refuse_rewinding()
    for name in "random", "getrandbits", "seed", "setstate":
        setattr(random, name, getattr(shared, name))


def refuse_rewinding() -> None:
    """A generator that goes back in a sequence expects the same draws, and ours would differ."""
    seeds: list[Any] = []

    def seed(source: random.Random, a: Any = None, version: int = 2) -> None:
        if a is not None and a in seeds:
            give_up()
        seeds.append(a)
        real_seed(source, a, version)

    setattr(random.Random, "seed", seed)
    setattr(random.Random, "setstate", lambda source, state: give_up())


def run_as_main(path: str, folder: str, code: types.CodeType) -> None:
    module = types.ModuleType("__main__")
    vars(module).update(__file__=path, __builtins__=sys.modules["builtins"])
    sys.modules["tasks_draws"] = sys.modules["__main__"]  # keeps these globals alive
    sys.modules["__main__"] = module
    sys.path[0] = folder
    exec(code, vars(module))


def launch(folder: str, code: types.CodeType) -> None:
    """Given the generator's folder and code. warm_start.py calls this too."""
    draws = Draws(array.array("q", sys.stdin.buffer.read()).tolist())
    random.seed(draws.seed)  # in case the generator ignores its seed
    if draws.is_wanted or draws.reach or draws.most_draws:
        take_over(draws)  # which makes each draw several times slower
    if draws.is_wanted:
        atexit.register(draws.save, os.path.abspath("draws"))
    del sys.argv[0]
    run_as_main(sys.argv[0], folder, code)


def main() -> None:
    path = sys.argv[1]
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    launch(os.path.dirname(os.path.realpath(path)), code)


if __name__ == "__main__":
    main()
