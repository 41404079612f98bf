"""Times the bot protocol, whole and cropped, and the Gymnasium environment. Prints Markdown.

The game and this script share one core, and each figure is the best of several rounds of CPU time.
"""

import os
import random
import sys
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "python"))

from wickdelve import WickdelveEnv, observations  # noqa: E402
from wickdelve.program import Message, Program, line_of  # noqa: E402

PROGRAM = os.environ.get("WICKDELVE_BIN", str(ROOT / "build/bin/wickdelve"))
STEPS = 3000
ROUNDS = 5


def cpu_seconds() -> float:
    """Of this process and the game."""
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    return (
        time.process_time()
        + sum(int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) for pid in children) / 1e9
    )


def steps_a_second(play: Callable[[], object]) -> float:
    def once() -> float:
        start = cpu_seconds()
        play()
        return STEPS / (cpu_seconds() - start)

    return max(once() for _ in range(ROUNDS))


def random_walk() -> list[bytes]:
    """Requests that walk at random, and begin again after a death."""
    program, chance, lines = Program(PROGRAM, []), random.Random(1), list[bytes]()
    reply: Message = {"status": "dead"}
    while len(lines) < STEPS:
        moves = [request for request in reply.get("legal", []) if request["do"] in ("move", "wait")]
        is_playing = reply["status"] == "playing"
        lines.append(
            line_of(chance.choice(moves) if is_playing else {"do": "reset", "seed": str(len(lines))})
        )
        reply = program.ask(lines[-1])
    program.close()
    return lines


def time_protocol(lines: list[bytes], observing: Message) -> float:
    program = Program(PROGRAM, [])
    program.ask(line_of({"do": "observe", **observing}))

    def play() -> None:
        for line in lines:
            program.ask(line)

    speed = steps_a_second(play)
    program.close()
    return speed


def time_environment() -> float:
    def play() -> None:
        chance = random.Random(1)
        env.reset(seed=1)
        for _ in range(STEPS):
            if env.step(chance.choice(env.action_masks()[:9].nonzero()[0].tolist()))[2]:
                env.reset()

    with WickdelveEnv(program=PROGRAM) as env:
        return steps_a_second(play)


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    lines = random_walk()
    speeds = {
        "the whole reply": time_protocol(lines, {}),
        "`status`, `player`, `rows` and `monsters`, radius 7": time_protocol(
            lines, {"fields": ["status", "player", "rows", "monsters"], "radius": 7}
        ),
        "no fields": time_protocol(lines, {"fields": []}),
        "the environment's fields, radius 7": time_protocol(
            lines, {"fields": observations.FIELDS, "radius": 7}
        ),
        "`env.step`, with its arrays and mask": time_environment(),
    }
    print("\n| From Python, on one core | Steps a second | Against the whole reply |\n| --- | --- | --- |")
    for name, speed in speeds.items():
        print(f"| {name} | {speed:,.0f} | **{speed / speeds['the whole reply']:.1f}x** |")


if __name__ == "__main__":
    main()
