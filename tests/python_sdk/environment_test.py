"""The package on numpy alone, against the built arena."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import numpy as np

from seabattle import ArenaError, Plane, UnsupportedRules, VectorEnv
from seabattle.arena import Arena
from seabattle.observation import Observer


def first_open(masks):
    return masks.argmax(axis=1)


def steps_of(env, count):
    observations, info = env.reset()
    for _ in range(count):
        step = env.step(first_open(info["action_mask"]))
        info = step[4]
        yield step


class Environment(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        os.environ["SEABATTLE_HOME"] = str(self.folder / "home")

    def test_alone_an_episode_costs_its_shots_and_ends_with_every_ship_sunk(self):
        for rules, ships, cells in (("classic", 10, 20), ("american", 5, 17)):
            totals, episodes = np.zeros(8), 0
            with self.subTest(rules), VectorEnv(8, rules, seed=1) as env:
                for observations, rewards, ended, truncated, _ in steps_of(env, 250):
                    totals += rewards
                    self.assertFalse(truncated.any())
                    for last, total in zip(observations[ended], totals[ended]):
                        episodes += 1
                        self.assertEqual(last[Plane.SINKING].sum(), ships)
                        self.assertEqual(last[[Plane.HIT, Plane.SUNK]].sum(), cells)
                        self.assertEqual(-total, cells + last[Plane.MISS].sum())
                        self.assertEqual(last[-1].sum(), 0)
                    totals[ended] = 0
            self.assertGreaterEqual(episodes, 16)

    def test_an_action_is_a_cell_on_a_board_that_is_not_square(self):
        rules = self.folder / "wide.json"
        rules.write_text('{"width": 5, "height": 3, "fleet": [{"name": "a", "length": 3}]}')
        with VectorEnv(1, rules) as env:
            env.reset()
            observations, *_, info = env.step([2 * 5 + 1])
            self.assertEqual(np.argwhere(observations[0, Plane.OPEN] == 0).tolist(), [[2, 1]])
            self.assertEqual(np.flatnonzero(~info["action_mask"]).tolist(), [11])
            _, rewards, ended, _, info = env.step([11])
            self.assertEqual((rewards[0], ended[0], info["forfeit"][0]), (-14, True, True))
            observations, rewards, *_ = env.step([11])
            self.assertEqual((observations[0, Plane.OPEN].sum(), rewards[0]), (15, 0))

    def test_the_seed_decides_the_games(self):
        def played(seed):
            with VectorEnv(4, opponent="easy", seed=seed) as env:
                return b"".join(step[0].tobytes() for step in steps_of(env, 120))

        self.assertEqual(played(1), played(1))
        self.assertNotEqual(played(1), played(2))

    def test_against_an_opponent_only_the_end_is_rewarded(self):
        results = []
        with VectorEnv(16, "american", "hard", seed=1) as env:
            for _, rewards, ended, *_ in steps_of(env, 200):
                self.assertFalse(rewards[~ended].any())
                results += rewards[ended].tolist()
        self.assertLessEqual(set(results), {-1, 1})
        self.assertLess(sum(results), -30)

    def test_refusals_name_their_cause(self):
        for rules, why in (("salvo", "salvos"), ("mines", "a mine"), ("dice", "not Battleship")):
            for opponent in ("random", None):
                self.assertRaisesRegex(UnsupportedRules, why, VectorEnv, 1, rules, opponent)
        self.assertRaisesRegex(ValueError, "draws nothing", VectorEnv, 1, render_mode="human")
        with self.assertRaisesRegex(ValueError, "classic"):
            VectorEnv(1, "clasic")
        with self.assertRaisesRegex(ValueError, "hard"):
            VectorEnv(1, opponent="hrad")
        with self.assertRaisesRegex(ValueError, "num_envs"):
            VectorEnv(0)
        with mock.patch.dict(os.environ, SEABATTLE="no-such-program"):
            self.assertRaisesRegex(ArenaError, "PATH", VectorEnv, 1)
        with VectorEnv(2) as env:
            env.reset()
            for actions in ([0], [0, 100], [0.5, 1]):
                self.assertRaises(ValueError, env.step, actions)

    def test_an_old_gymnasium_is_left_alone(self):
        (self.folder / "gymnasium.py").write_text('__version__ = "0.29.1"')
        script = "import seabattle; print(seabattle.VectorEnv(2).reset()[0].shape[0])"
        ran = subprocess.run([sys.executable, "-Bc", script], cwd=self.folder, text=True, capture_output=True)
        self.assertEqual(ran.stdout, "2\n")
        self.assertIn("need Gymnasium 1.0, and this is 0.29.1", ran.stderr)

    def test_a_bot_sees_what_the_environment_shows(self):
        with VectorEnv(1, "american", seed=1) as env, mock.patch.object(env._observer, "take") as take:
            hello = {"type": "hello", "rules": env.rules}
            real = type(env._observer).take
            take.side_effect = lambda lane, message: real(env._observer, lane, message)
            shown = [step[0].tolist() for step in steps_of(env, 60)]
            told = [call.args[1] for call in take.call_args_list if call.args[1]["type"] == "shoot"]
        opening = [hello, {"type": "new_game"}]
        script = "import seabattle\nseabattle.run_bot(lambda o, m: print(o.tolist()) or m.argmax(axis=1))"
        lines = "".join(json.dumps(message) + "\n" for message in opening + told)
        bot = subprocess.run([sys.executable, "-Bc", script], input=lines, text=True, capture_output=True)
        self.assertEqual([json.loads(line) for line in bot.stderr.splitlines()][1:], shown)

    def test_an_observation_agrees_with_the_referees_board(self):
        for touching in ("none", "corners", "any"):
            rules = self.folder / "rules.json"
            fleet = [{"name": "a", "length": 2, "count": 3}]
            rules.write_text(json.dumps({"width": 6, "height": 5, "fleet": fleet, "touching": touching}))
            arena = Arena([f"--rules={rules}", "--seed=1"])
            observer = Observer(arena.receive()["rules"], 1)
            arena.send("{}")
            for _ in range(200):
                message = arena.receive()
                observer.take(0, message)
                if message["type"] == "hello":
                    arena.send("{}")
                elif message["type"] == "shoot":
                    planes, masks = observer.arrays()
                    marks = "".join(".-ox#"[plane] for plane in planes[0, :5].argmax(axis=0).flat)
                    self.assertEqual(marks, "".join(message["board"]))
                    arena.send(json.dumps({"shots": [divmod(int(masks.argmax()), 6)[::-1]]}))
            arena.close()

    def test_the_starter_trains_a_model_that_plays_with_lanes(self):
        def arena(*arguments):
            return subprocess.check_output([os.environ["SEABATTLE"], *arguments], cwd=self.folder)

        arena("new", "numpy", "net")
        subprocess.run(
            [sys.executable, "-E", "train.py", "--steps", "500"], cwd=self.folder / "net", check=True
        )
        submitted = json.loads(arena("submit", "net", "--rules", "american", "--json"))
        self.assertEqual((submitted["lanes"], submitted["warnings"]), (256, []))
        shots = json.loads(
            arena("bench", "./net", "--rules", "american", "--games", "200", "--seed", "1", "--json")
        )
        self.assertLess(shots["bots"][0]["mean_shots"], 60)  # Random fire needs 95.


if __name__ == "__main__":
    unittest.main()
