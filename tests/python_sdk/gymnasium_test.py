"""The package beside Gymnasium, and as pip installs it."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import gymnasium
from gymnasium.utils.env_checker import check_env

import seabattle


class WithGymnasium(unittest.TestCase):
    def test_the_registered_environment_passes_the_checker(self):
        for options in ({}, {"rules": "american", "opponent": "easy", "render_mode": None}):
            with self.subTest(**options), gymnasium.make("SeaBattle-v0", **options) as env:
                check_env(env.unwrapped)
                _, info = env.reset(seed=1)
                for _ in range(100):
                    *_, ended, _, info = env.step(env.action_space.sample(info["action_mask"]))
                    if ended:
                        break
                self.assertTrue(ended)
                self.assertFalse(info["forfeit"])

    def test_a_vector_wrapper_counts_the_episodes(self):
        env = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec("SeaBattle-v0", 3))
        self.assertIsInstance(env.unwrapped, seabattle.VectorEnv)
        observations, info = env.reset(seed=1)
        for _ in range(250):
            observations, *_, info = env.step(info["action_mask"].argmax(axis=1))
            self.assertIn(observations, env.observation_space)
        env.close()
        self.assertTrue(env.unwrapped.closed)
        self.assertGreaterEqual(len(env.return_queue), 6)
        self.assertTrue(all(-100 <= total <= -20 for total in env.return_queue))

    def test_pip_installs_it_with_its_types(self):
        with tempfile.TemporaryDirectory() as scratch:
            source = shutil.copytree(Path(seabattle.__file__).parents[1], f"{scratch}/source")
            offline = ["--no-index", "--no-build-isolation", "--no-deps", "--quiet"]
            install = [
                sys.executable,
                "-m",
                "pip",
                "install",
                *offline,
                "--target",
                f"{scratch}/site",
                source,
            ]
            subprocess.run(install, check=True)
            self.assertTrue(Path(scratch, "site/seabattle/py.typed").exists())
            script = [sys.executable, "-c", "import seabattle; print(seabattle.VectorEnv.__module__)"]
            shown = subprocess.check_output(script, env={"PYTHONPATH": f"{scratch}/site"}, cwd=scratch)
            self.assertEqual(shown, b"seabattle.vector_env\n")


if __name__ == "__main__":
    unittest.main()
