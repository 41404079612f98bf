"""The fixed list of actions, and which of them the game would accept."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from .program import Message

DIRECTIONS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
SLOTS = 26
BOONS_OFFERED = 5
OPTIONS = 12


def _name_of(request: Message) -> str:
    """The request's values, but for its target: "move n", "use 3"."""
    words = [str(value) for field, value in request.items() if field != "target"]
    return "bowl" if words == ["setDown"] and "target" in request else " ".join(words)


class Actions:
    def __init__(self, lantern_settings: Sequence[str]) -> None:
        self.names = (
            *(f"move {direction}" for direction in DIRECTIONS),
            *("wait", "descend", "pickUp", "lightBrazier", "setDown", "bowl", "throwOil", "shoot", "skill"),
            *(f"flint {direction}" for direction in DIRECTIONS),
            *(f"buyBoon {choice}" for choice in range(BOONS_OFFERED)),
            *(f"choose {option}" for option in range(OPTIONS)),
            *(f"{verb} {slot}" for verb in ("use", "equip", "drop", "throw") for slot in range(SLOTS)),
            *(f"lantern {setting}" for setting in lantern_settings),
        )
        self._numbers = {name: number for number, name in enumerate(self.names)}
        # Working out a name at every step would take longer than the game's turn.
        self._known: dict[tuple[object, ...], int] = {}

    def legal(self, requests: Sequence[Message]) -> dict[int, Message]:
        """A request for each action that is legal. One that is aimed goes at the nearest monster."""
        found: dict[int, Message] = {}
        for request in reversed(requests):
            key = (_name_of(request),) if "target" in request else tuple(request.values())
            number = self._known.get(key)
            if number is None:
                number = self._known[key] = self._numbers.get(_name_of(request), -1)
            found[number] = request
        found.pop(-1, None)
        return found

    def mask(self, legal: dict[int, Message]) -> NDArray[np.int8]:
        mask = bytearray(len(self.names))
        for number in legal:
            mask[number] = 1
        return np.frombuffer(mask, np.int8)
