"""From the program's replies to arrays of a fixed shape."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .actions import BOONS_OFFERED, SLOTS
from .program import Message

Observation = dict[str, NDArray[Any]]

FIELDS = (
    "status",
    "turn",
    "depth",
    "player",
    "terrain",
    "legend",
    "lit",
    "monsters",
    "items",
    "offer",
    "legal",
)
PLANES = ("ground", "cover", "air", "lit", "item", "monster", "health", "mind", "side", "threat", "lantern")
STATS = ("x", "y", "hp", "maxHp", "armour", "oil", "maxOil", "dread", "skillCharges", "kills", "snuffedTurns")
MINDS = ("asleep", "wandering", "searching", "hunting", "fleeing")
SIDES = ("foe", "friend", "neutral", "object")

_LIT, _ITEM, _MONSTER, _HEALTH, _MIND, _SIDE, _THREAT, _LANTERN = range(3, len(PLANES))
_LARGEST = 2**31 - 1


def _numbered(ids: "list[str] | tuple[str, ...]") -> dict[str | None, int]:
    """From 1, since 0 is for none."""
    return {None: 0, **{name: number for number, name in enumerate(ids, 1)}}


class Observer:
    def __init__(self, catalogue: dict[str, list[str]], radius: int) -> None:
        self._radius = radius
        self._side = 2 * radius + 1
        self._terrain = _numbered(catalogue["terrain"])
        self._monsters = _numbered(catalogue["monsters"])
        self._statuses = _numbered(catalogue["statuses"])
        self._boons = _numbered(catalogue["boons"])
        self._settings = _numbered(catalogue["lanternSettings"])
        self._callings = _numbered(catalogue["callings"])
        self._minds = _numbered(MINDS)
        self._sides = _numbered(SIDES)
        # An item that is not yet known goes by its family.
        self._items = {
            (is_known, name): number
            for number, (is_known, name) in enumerate(
                [(True, name) for name in catalogue["items"]]
                + [(False, name) for name in catalogue["families"]],
                1,
            )
        }

    def space(self) -> spaces.Dict:
        def numbers(*shape: int, least: int = 0) -> spaces.Box:
            return spaces.Box(least, _LARGEST, shape, np.int32)

        return spaces.Dict(
            map=numbers(len(PLANES), self._side, self._side),
            stats=numbers(len(STATS) + 4, least=-_LARGEST),
            inventory=numbers(SLOTS, 4),
            statuses=numbers(len(self._statuses), least=-_LARGEST),
            boons=numbers(len(self._boons)),
            offer=numbers(BOONS_OFFERED),
        )

    def observe(self, reply: Message) -> Observation:
        player = reply["player"]
        stats = [player[name] for name in STATS]
        stats += (
            reply["depth"],
            reply["turn"],
            self._settings[player["lantern"]],
            self._callings[player["calling"]],
        )
        carried: list[int] = []
        for item in player["pack"][:SLOTS]:
            carried += (
                self._items[item["known"], item["kind"]],
                item["count"],
                item["charges"],
                item["equipped"],
            )
        inventory = np.zeros(SLOTS * 4, np.int32)
        inventory[: len(carried)] = carried
        statuses = np.zeros(len(self._statuses), np.int32)
        for status in player["statuses"]:
            statuses[self._statuses[status["kind"]]] = status["turns"]
        boons = np.zeros(len(self._boons), np.int32)
        for boon in player["boons"]:
            boons[self._boons[boon]] = 1
        offer = np.zeros(BOONS_OFFERED, np.int32)
        for choice, boon in enumerate(reply["offer"]["boons"] if reply["offer"] else ()):
            offer[choice] = self._boons[boon]
        return {
            "map": self._map(reply),
            "stats": np.array(stats, np.int32),
            "inventory": inventory.reshape(SLOTS, 4),
            "statuses": statuses,
            "boons": boons,
            "offer": offer,
        }

    def _map(self, reply: Message) -> NDArray[np.int32]:
        side, player = self._side, reply["player"]
        planes = np.zeros((len(PLANES), side * side), np.int32)
        # A key's character becomes its place in the legend, which then picks its three layers.
        places, layers = {ord(" "): 0}, [0, 0, 0]
        for key, tile in reply["legend"].items():
            places[ord(key)] = len(places)
            layers += self._terrain[tile["ground"]], self._terrain[tile["cover"]], self._terrain[tile["air"]]
        cells = np.frombuffer("".join(reply["terrain"]).translate(places).encode("utf-16-le"), "<u2")
        np.array(layers, np.int32).reshape(-1, 3).T.take(cells, 1, planes[:_LIT], "clip")
        planes[_LIT] = np.frombuffer("".join(reply["lit"]).encode(), np.uint8) & 1

        left, top = player["x"] - self._radius, player["y"] - self._radius

        def put(plane: int, at: Message, value: int) -> None:
            x, y = at["x"] - left, at["y"] - top
            if 0 <= x < side and 0 <= y < side:
                planes[plane, y * side + x] = value

        for item in reply["items"]:
            put(_ITEM, item, self._items[item["known"], item["kind"]])
        for monster in reply["monsters"]:
            put(_MONSTER, monster, self._monsters[monster["kind"]])
            put(_HEALTH, monster, monster["hp"])
            put(_MIND, monster, self._minds[monster["mind"]])
            put(_SIDE, monster, self._sides[monster["side"]])
            for cell in monster["threat"]["cells"] if monster["threat"] else ():
                put(_THREAT, cell, 1)
        put(_LANTERN, player["lanternAt"] or player, 1 if player["lantern"] else 0)
        return planes.reshape(len(PLANES), side, side)
