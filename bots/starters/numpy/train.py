"""Trains the net in model.py by playing, and saves it as model.npz. From then on bot.py plays that model.

It fires where the net expects a hit, and learns from whether there was one.
"""

import argparse

import numpy as np

import model
from seabattle import Plane, VectorEnv

GAMES_AT_ONCE = 64
HIDDEN = 16


def slopes(weights: model.Weights, inputs: model.Array, hits: model.Array) -> model.Weights:
    """Of the cross-entropy, by each weight."""
    hidden, log_odds = model.forward(weights, inputs)
    errors = (0.5 + 0.5 * np.tanh(log_odds / 2) - hits) / len(hits)
    back = np.outer(errors, weights["second"]) * (hidden > 0)
    return {
        "first": inputs.T @ back,
        "bias": back.sum(axis=0),
        "second": errors @ hidden,
        "base": errors.sum(),
    }


def train(rules: str, steps: int) -> model.Weights:
    random = np.random.default_rng(1)
    shapes = {"first": (model.INPUTS, HIDDEN), "bias": (HIDDEN,), "second": (HIDDEN,), "base": (1,)}
    weights = {name: random.normal(0, 0.1, shape).astype(np.float32) for name, shape in shapes.items()}
    squares = {name: np.full(shape, 0.01) for name, shape in shapes.items()}
    env = VectorEnv(GAMES_AT_ONCE, rules, seed=1)
    observations, info = env.reset()
    games = np.arange(GAMES_AT_ONCE)
    shots, episodes = 0.0, 0
    for step in range(1, steps + 1):
        left = 1 - step / steps
        inputs = model.windows(observations)
        scores = model.forward(weights, inputs)[1]
        # With some noise, it also learns of the cells that it would not choose.
        cells = model.best_cells(
            scores + random.gumbel(0, 0.1 + 0.3 * left, scores.shape), info["action_mask"]
        )
        observations, rewards, ended, _, info = env.step(cells)
        fired = rewards < 0  # The step after a game's end fires no shot.
        hits = observations[:, Plane.MISS].reshape(GAMES_AT_ONCE, -1)[games, cells] == 0
        if fired.any():
            for name, slope in slopes(weights, inputs[games, cells][fired], hits[fired]).items():  # RMSProp
                squares[name] += 0.05 * (slope**2 - squares[name])
                weights[name] -= (0.0002 + 0.004 * left) * slope / np.sqrt(squares[name] + 1e-9)
        shots, episodes = shots - rewards.sum(), episodes + ended.sum()
        if step % 500 == 0:
            print(f"step {step} of {steps}: {shots / max(episodes, 1):.1f} shots a game", flush=True)
            shots, episodes = 0.0, 0
    env.close()
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="american", help="a preset or a rules file (default american)")
    parser.add_argument(
        "--steps", type=int, default=5000, help=f"of {GAMES_AT_ONCE} shots each (default 5000)"
    )
    options = parser.parse_args()
    try:
        model.save(train(options.rules, options.steps))
    except (ValueError, RuntimeError) as error:
        parser.exit(2, f"train.py: {error}\n")
    print(f"Saved {model.FILE}")


if __name__ == "__main__":
    main()
