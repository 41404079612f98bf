"""From the `arrays` of the program's replies to NumPy's. docs/bots.md gives their order and shapes."""

import binascii
import math
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .program import Message

Observation = dict[str, NDArray[Any]]

FIELDS = ("status", "arrays")
PLANES = ("ground", "cover", "air", "lit", "item", "monster", "health", "mind", "side", "threat", "lantern")
STATS = (
    *("x", "y", "hp", "maxHp", "armour", "oil", "maxOil", "dread", "skillCharges", "kills", "snuffedTurns"),
    *("depth", "turn", "lantern", "calling"),
)
MINDS = ("asleep", "wandering", "searching", "hunting", "fleeing")
SIDES = ("foe", "friend", "neutral", "object")
SLOTS = 26
BOONS_OFFERED = 5

_LARGEST = 2**31 - 1
_AS_SENT = np.dtype(">i4")


class Observer:
    def __init__(self, catalogue: dict[str, list[str]], radius: int) -> None:
        side = 2 * radius + 1
        self._shapes = {
            "stats": (len(STATS),),
            "inventory": (SLOTS, 4),
            "statuses": (len(catalogue["statuses"]) + 1,),
            "boons": (len(catalogue["boons"]) + 1,),
            "offer": (BOONS_OFFERED,),
            "map": (len(PLANES), side, side),
        }
        self._size = len(catalogue["actions"])
        self._mask = slice(self._size)
        self._parts: dict[str, slice] = {}
        for name, shape in self._shapes.items():
            self._parts[name] = slice(self._size, self._size + math.prod(shape))
            self._size += math.prod(shape)

    def space(self) -> spaces.Dict:
        return spaces.Dict(
            {
                name: spaces.Box(-_LARGEST if name in ("stats", "statuses") else 0, _LARGEST, shape, np.int32)
                for name, shape in self._shapes.items()
            }
        )

    def observe(self, reply: Message) -> tuple[Observation, NDArray[np.int8]]:
        """New arrays, and the mask of actions."""
        pairs = np.frombuffer(binascii.a2b_hex(reply["arrays"]), _AS_SENT)
        numbers = np.zeros(self._size, np.int32)
        numbers.put(pairs[::2], pairs[1::2])
        observation = {name: numbers[part] for name, part in self._parts.items()}
        for name in ("inventory", "map"):
            observation[name] = observation[name].reshape(self._shapes[name])
        return observation, numbers[self._mask].astype(np.int8)
