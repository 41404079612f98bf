"""Wickdelve as a Gymnasium environment. Importing this registers the id `Wickdelve-v0`."""

import gymnasium

from .environment import WickdelveEnv
from .program import ProgramError

__all__ = ["ProgramError", "WickdelveEnv"]

gymnasium.register(id="Wickdelve-v0", entry_point="wickdelve:WickdelveEnv", max_episode_steps=20_000)
