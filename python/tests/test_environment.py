import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import wickdelve
from wickdelve.observations import PLANES, STATS

ROOT = Path(__file__).parents[2]
PROGRAM = os.environ["WICKDELVE_BIN"]

CORRIDOR = {
    "formatVersion": 2,
    "id": "corridor",
    "player": {"health": 5, "unarmed": {"damage": 9}},
    "callings": [{"id": "walker"}],
    "terrainTypes": {
        ".": {},
        "#": {"isPassable": False},
        "^": {"onEnter": [{"effect": "damage", "amount": 9}]},
        ">": {"role": "exit"},
        "&": {"role": "goal"},
    },
    "monsters": [{"id": "post", "glyph": "p", "health": 3, "sleeps": 100}],
    "items": [{"id": "coin", "glyph": "$"}],
    "maps": [{"id": "one", "terrainRows": ["^@p>$", "#####"]}, {"id": "two", "terrainRows": ["@&"]}],
    "regions": [{"id": "hall", "floors": [{"map": "one"}, {"map": "two"}]}],
}


@pytest.fixture
def corridor(tmp_path):
    (tmp_path / "pack.json").write_text(json.dumps(CORRIDOR))
    with wickdelve.WickdelveEnv(packs=[tmp_path], radius=3, render_mode="ansi") as env:
        yield env


def play(env, *names):
    return [env.step(env.action_names.index(name)) for name in names]


def test_passes_gymnasiums_own_check():
    with gymnasium.make("Wickdelve-v0", render_mode="ansi") as env:
        check_env(env.unwrapped, skip_close_check=True, skip_render_check=False)


def test_the_map_shows_each_thing_by_its_place_in_the_catalogue(corridor):
    observation, _ = corridor.reset(seed=1)
    plane = dict(zip(PLANES, observation["map"], strict=True))
    terrain = ["", *corridor.catalogue["terrain"]]
    assert [terrain[number] for number in plane["ground"][3]] == ["", "", "^", ".", ".", ">", "."]
    assert plane["monster"][3].tolist() == [0, 0, 0, 0, 1, 0, 0]
    assert plane["health"][3].tolist() == [0, 0, 0, 0, 3, 0, 0]
    assert plane["item"][3].tolist() == [0, 0, 0, 0, 0, 0, 1]
    assert observation["stats"][STATS.index("hp")] == 5
    assert corridor.render() == "^@p>$\n#####\nfloor 1, turn 0, health 5/5, oil 0, playing\n"


def test_rewards_a_kill_a_floor_and_a_win(corridor):
    corridor.reset(seed=1)
    steps = play(corridor, "move e", "move e", "move e", "descend", "move e", "descend")
    assert [step[1] for step in steps] == [0.05, 0, 0, 1, 0, 10]
    assert [step[2] for step in steps] == [False] * 5 + [True]
    assert steps[-1][4]["won"]


def test_a_death_costs_once(corridor):
    corridor.reset(seed=1)
    assert [step[1:3] for step in play(corridor, "move w", "wait")] == [(-1, True), (0, True)]


def test_an_action_that_is_masked_changes_nothing(corridor):
    before, info = corridor.reset(seed=1)
    assert not info["action_mask"][corridor.action_names.index("move s")]
    assert data_equivalence(play(corridor, "move s")[0][0], before)


@pytest.mark.parametrize("depth", [1, 5, 9])
def test_the_game_accepts_all_that_the_mask_allows(depth):
    with wickdelve.WickdelveEnv(depth=depth) as env:
        env.action_space.seed(depth)
        observation, info = env.reset(seed=depth)
        assert observation["stats"][STATS.index("depth")] == depth
        for _ in range(300):
            observation, _, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
            assert env._reply["ok"]
            assert observation in env.observation_space
            if is_over:
                _, info = env.reset()


def test_a_seed_is_the_games_own_and_options_last_one_run():
    reply = subprocess.run([PROGRAM, "bot", "--seed", "7"], input=b"", capture_output=True, check=True).stdout
    player = json.loads(reply)["player"]
    with wickdelve.WickdelveEnv() as env:
        other = env.catalogue["callings"][1]
        assert env.reset(seed=7, options={"calling": other})[0]["stats"][-1] == 2
        stats = env.reset(seed=7)[0]["stats"]
        assert stats[:4].tolist() == [player[name] for name in STATS[:4]]
        with pytest.raises(ValueError, match="baker"):
            env.reset(options={"calling": "baker"})


def test_vector_environments_agree():
    results = []
    for mode in ["sync", "async"]:
        more = {"context": "spawn"} if mode == "async" else {}
        envs = gymnasium.make_vec("Wickdelve-v0", 2, mode, more)
        _, info = envs.reset(seed=3)
        for _ in range(20):
            observation, *_, info = envs.step(info["action_mask"].argmax(axis=1))
        envs.close()
        results.append(observation)
    assert data_equivalence(*results)
    assert not np.array_equal(*results[0]["map"])


def test_a_missing_program_says_what_to_do(tmp_path):
    with pytest.raises(wickdelve.ProgramError, match=r"nowhere cannot be started.*WICKDELVE_BIN"):
        wickdelve.WickdelveEnv(program=tmp_path / "nowhere")


def test_a_program_that_refuses_to_start_is_quoted(tmp_path):
    with pytest.raises(wickdelve.ProgramError, match=r"ended with status 1.*no pack\.json"):
        wickdelve.WickdelveEnv(packs=[tmp_path])


def test_a_dead_program_is_reported(corridor):
    corridor.reset(seed=1)
    corridor._program._process.send_signal(signal.SIGKILL)
    with pytest.raises(wickdelve.ProgramError, match="was ended by signal 9"):
        play(corridor, "wait", "wait")
    with pytest.raises(wickdelve.ProgramError, match="no longer running"):
        corridor.reset()


def test_installs_with_pip(tmp_path):
    source = shutil.copytree(ROOT / "python", tmp_path / "python")
    target = tmp_path / "site"
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--quiet"]
    subprocess.run([sys.executable, "-m", "pip", "install", *offline, "--target", target, source], check=True)
    script = "import gymnasium, wickdelve; gymnasium.make('Wickdelve-v0').reset(); print(wickdelve.__file__)"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=target, text=True)
    assert Path(printed.strip()).parent == target / "wickdelve"
    assert (target / "wickdelve/py.typed").exists()
