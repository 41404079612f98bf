"""The arrays, the mask and the actions say the same as the protocol's fields do in words."""

import contextlib
import json
import random

import numpy as np
import pytest
from numpy.testing import assert_equal

import wickdelve
from wickdelve.observations import BOONS_OFFERED, MINDS, PLANES, SIDES, SLOTS, STATS
from wickdelve.program import Program, line_of

RADIUS = 5
SIDE = 2 * RADIUS + 1


def number(ids, name):
    return 0 if name is None else ids.index(name) + 1


def item_number(ids, item):
    if item["known"]:
        return number(ids["items"], item["kind"])
    return len(ids["items"]) + number(ids["families"], item["kind"])


def expected_map(ids, reply):
    planes = np.zeros((len(PLANES), SIDE, SIDE), np.int32)

    def put(at, **values):
        x, y = at["x"] - reply["corner"]["x"], at["y"] - reply["corner"]["y"]
        if 0 <= x < SIDE and 0 <= y < SIDE:
            for plane, value in values.items():
                planes[PLANES.index(plane), y, x] = value

    for y, x in np.ndindex(SIDE, SIDE):
        tile = reply["legend"].get(reply["terrain"][y][x], {})
        layers = [number(ids["terrain"], tile.get(layer)) for layer in PLANES[:3]]
        planes[:4, y, x] = *layers, int(reply["lit"][y][x])
    for item in reply["items"]:
        put(item, item=item_number(ids, item))
    for each in reply["monsters"]:
        put(each, monster=number(ids["monsters"], each["kind"]), health=each["hp"])
        put(each, mind=number(MINDS, each["mind"]), side=number(SIDES, each["side"]))
        for cell in each["threat"]["cells"] if each["threat"] else ():
            put(cell, threat=1)
    put(reply["player"]["lanternAt"] or reply["player"], lantern=1)
    return planes


def expected_observation(ids, reply):
    player = reply["player"]
    stats = reply | player
    stats["lantern"] = number(ids["lanternSettings"], player["lantern"])
    stats["calling"] = number(ids["callings"], player["calling"])
    carried = [
        [item_number(ids, item), item["count"], item["charges"], item["equipped"]] for item in player["pack"]
    ]
    turns = {status["kind"]: status["turns"] for status in player["statuses"]}
    offered = [number(ids["boons"], boon) for boon in reply["offer"]["boons"]] if reply["offer"] else []
    return {
        "map": expected_map(ids, reply),
        "stats": [stats[name] for name in STATS],
        "inventory": carried + [[0] * 4] * (SLOTS - len(carried)),
        "statuses": [0, *(turns.get(status, 0) for status in ids["statuses"])],
        "boons": [0, *(boon in player["boons"] for boon in ids["boons"])],
        "offer": offered + [0] * (BOONS_OFFERED - len(offered)),
    }


def legal_by_name(reply):
    """The first of each name, which is aimed at the nearest foe."""
    found = {}
    for request in reply["legal"]:
        name = " ".join(str(value) for field, value in request.items() if field != "target")
        found.setdefault("bowl" if name == "setDown" and "target" in request else name, request)
    return found


def play_both_ways(choose, steps, packs=(), depth=1):
    """Plays the environment and the plain protocol side by side, and gives the observations."""
    arguments = [f"--pack={pack}" for pack in packs] or ["--edition=2"]
    with (
        wickdelve.WickdelveEnv(packs=packs, depth=depth, radius=RADIUS) as env,
        contextlib.closing(Program(None, arguments)) as program,
    ):
        program.ask(line_of({"do": "observe", "radius": RADIUS}))
        reply, seen = {"legal": []}, []
        for step in range(steps):
            if legal := legal_by_name(reply):
                name = choose(list(legal))
                observation, *_, info = env.step(env.action_names.index(name))
                reply = program.ask(line_of(legal[name]))
            else:
                observation, info = env.reset(seed=step)
                reply = program.ask(line_of({"do": "reset", "seed": str(step), "depth": depth}))
            assert_equal(observation, expected_observation(env.catalogue, reply))
            assert {env.action_names[at] for at in info["action_mask"].nonzero()[0]} == set(
                legal_by_name(reply)
            )
            seen.append(observation)
        return seen


@pytest.mark.parametrize("depth", [1, 6, 11])
def test_in_random_play(depth):
    chance = random.Random(depth)

    def mostly_walk(names):
        moves = [name for name in names if name.startswith("move")]
        return chance.choice(moves if moves and chance.random() < 0.7 else names)

    seen = play_both_ways(mostly_walk, 400, depth=depth)
    assert any(observation["map"][PLANES.index("monster")].any() for observation in seen)


def test_at_a_brazier(tmp_path):
    nook = {"id": "nook", "terrainRows": ["#####", "#@*>#", "#####"], "legend": {"*": "brazier"}}
    floors = [{"map": "nook"}, *[{"layouts": [{"generator": "bsp"}]}] * 2]
    pack = {
        "formatVersion": 1,
        "extends": "core",
        "maps": [nook],
        "regions": [{"id": "cellars", "floors": floors}],
    }
    (tmp_path / "pack.json").write_text(json.dumps(pack))
    names = iter(["move e", "lightBrazier", "buyBoon 1"])
    *_, lit, bought = play_both_ways(lambda _: next(names), 4, packs=[tmp_path])
    assert bought["boons"].nonzero()[0].tolist() == [lit["offer"][1]]
