"""The environment. docs/bots.md describes its spaces and its reward."""

import os
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import observations, rendering
from .observations import STATS, Observation, Observer
from .program import Message, Program, line_of

# Version 0 of the environment stays with this edition, whose ids and rules never change.
EDITION = 2

REWARD_FOR_A_FLOOR = 1.0
REWARD_FOR_A_KILL = 0.05
REWARD_FOR_WINNING = 10.0
REWARD_FOR_DYING = -1.0

_KILLS, _DEPTH = STATS.index("kills"), STATS.index("depth")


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
        self._observer = Observer(self.catalogue, radius)
        self.action_names = tuple(self.catalogue["actions"])
        self._requests = [
            line_of({"do": "act", "action": number}) for number in range(len(self.action_names))
        ]
        self._mask = np.zeros(len(self.action_names), np.int8)
        self._kills, self._deepest = 0, depth
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))
        self.observation_space = self._observer.space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`seed` is the game's own. `options` may hold `calling`, `winter` and `depth`, for one run."""
        super().reset(seed=seed)
        game_seed = self.np_random.integers(2**63) if seed is None else seed
        self._reply = self._demand({**self._start, **(options or {}), "do": "reset", "seed": str(game_seed)})
        observation, info = self._present()
        self._kills, self._deepest = observation["stats"].item(_KILLS), observation["stats"].item(_DEPTH)
        return observation, info

    def step(self, action: "np.integer[Any] | int") -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action that the mask forbids changes nothing."""
        was_playing, number = self._reply["status"] == "playing", int(action)
        if not 0 <= number < len(self.action_names):
            raise ValueError(f"there is no action {number}; they go from 0 to {len(self.action_names) - 1}")
        if self._mask[number]:
            self._reply = self._program.ask(self._requests[number])
        observation, info = self._present()
        reward = self._reward_progress(observation["stats"])
        is_over = self._reply["status"] != "playing"
        if is_over and was_playing:
            reward += REWARD_FOR_WINNING if info["won"] else REWARD_FOR_DYING
        return observation, reward, is_over, False, info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each action that the game would accept. It is also `info["action_mask"]`."""
        return self._mask.copy()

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

    def _reward_progress(self, stats: NDArray[np.int32]) -> float:
        """For the kills and floors that have not yet had their reward."""
        kills, deepest = stats.item(_KILLS), max(stats.item(_DEPTH), self._deepest)
        reward = REWARD_FOR_A_KILL * (kills - self._kills) + REWARD_FOR_A_FLOOR * (deepest - self._deepest)
        self._kills, self._deepest = kills, deepest
        return reward

    def _present(self) -> tuple[Observation, dict[str, Any]]:
        observation, self._mask = self._observer.observe(self._reply)
        if self.render_mode == "human":
            self.render()
        return observation, {"action_mask": self.action_masks(), "won": self._reply["status"] == "won"}
