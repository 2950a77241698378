"""Steps the training environment for scripts/benchmark. Usage: benchmark_environment.py RULES ENVS STEPS"""

import sys

import numpy as np

from seabattle import VectorEnv

rules, environments, steps = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
random = np.random.default_rng(1)
with VectorEnv(environments, rules, seed=1) as env:
    masks = env.reset()[1]["action_mask"]
    for _ in range(steps):
        masks = env.step((masks + random.random(masks.shape, np.float32)).argmax(axis=1))[4]["action_mask"]
