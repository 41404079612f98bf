"""The environment. docs/bots.md describes its spaces and its reward."""

import os
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import observations, rendering
from .actions import Actions
from .observations import Observation, Observer
from .program import Message, Program, line_of

# Version 0 of the environment stays with this edition, whose ids and rules never change.
EDITION = 2

REWARD_FOR_A_FLOOR = 1.0
REWARD_FOR_A_KILL = 0.05
REWARD_FOR_WINNING = 10.0
REWARD_FOR_DYING = -1.0


class WickdelveEnv(gymnasium.Env[Observation, "np.integer[Any] | int"]):
    metadata = {"render_modes": ["ansi", "human"], "render_fps": 10}  # noqa: RUF012

    def __init__(
        self,
        *,
        calling: str | None = None,
        winter: int = 0,
        depth: int = 1,
        radius: int = 7,
        packs: Sequence[str | os.PathLike[str]] = (),
        program: str | os.PathLike[str] | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode is not None and render_mode not in self.metadata["render_modes"]:
            raise ValueError(
                f"render_mode must be one of {self.metadata['render_modes']}, not {render_mode!r}"
            )
        self.render_mode = render_mode
        self._program = Program(
            program, [f"--pack={os.fspath(pack)}" for pack in packs] or [f"--edition={EDITION}"]
        )
        self._observe = {"do": "observe", "fields": observations.FIELDS, "radius": radius}
        try:
            #: The ids of each kind of thing. In an observation, a thing is its place here plus 1.
            self.catalogue: dict[str, list[str]] = self._demand({"do": "observe", "fields": ["ids"]})["ids"]
            self._reply = self._demand(self._observe)
        except ValueError:
            self.close()
            raise
        self._start = {"calling": calling or self.catalogue["callings"][0], "winter": winter, "depth": depth}
        self._actions = Actions(self.catalogue["lanternSettings"])
        self._observer = Observer(self.catalogue, radius)
        self._legal: dict[int, Message] = {}
        self._lines: dict[int, bytes] = {}
        self._deepest = depth
        self.action_names = self._actions.names
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))
        self.observation_space = self._observer.space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`seed` is the game's own. `options` may hold `calling`, `winter` and `depth`, for one run."""
        super().reset(seed=seed)
        game_seed = self.np_random.integers(2**63) if seed is None else seed
        self._reply = self._demand({**self._start, **(options or {}), "do": "reset", "seed": str(game_seed)})
        self._deepest = self._reply["depth"]
        return self._present()

    def step(self, action: "np.integer[Any] | int") -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action that the mask forbids changes nothing."""
        before, number = self._reply, int(action)
        if not 0 <= number < len(self.action_names):
            raise ValueError(f"there is no action {number}; they go from 0 to {len(self.action_names) - 1}")
        request = self._legal.get(number)
        if request is not None:
            if "target" in request or number not in self._lines:
                self._lines[number] = line_of(request)
            self._reply = self._program.ask(
                self._lines.pop(number) if "target" in request else self._lines[number]
            )
        reward = self._reward_since(before)
        observation, info = self._present()
        return observation, reward, self._reply["status"] != "playing", False, info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each action that the game would accept. It is also `info["action_mask"]`."""
        return self._actions.mask(self._legal)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        text = rendering.text_of(self._demand({"do": "observe", "fields": rendering.FIELDS}))
        self._demand(self._observe)
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        self._program.close()

    def _demand(self, request: Message) -> Message:
        reply = self._program.ask(line_of(request))
        if not reply["ok"]:
            raise ValueError(reply["error"])
        return reply

    def _reward_since(self, before: Message) -> float:
        now = self._reply
        reward: float = REWARD_FOR_A_KILL * (now["player"]["kills"] - before["player"]["kills"])
        if now["depth"] > self._deepest:
            reward += REWARD_FOR_A_FLOOR * (now["depth"] - self._deepest)
            self._deepest = now["depth"]
        if now["status"] != before["status"]:
            reward += REWARD_FOR_WINNING if now["status"] == "won" else REWARD_FOR_DYING
        return reward

    def _present(self) -> tuple[Observation, dict[str, Any]]:
        self._legal = self._actions.legal(self._reply["legal"])
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self.action_masks(), "won": self._reply["status"] == "won"}
        return self._observer.observe(self._reply), info
