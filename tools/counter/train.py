"""Train the network: python -m tools.counter.train CROPS OUTPUT.onnx --minutes 80"""

import argparse
import time
from multiprocessing import get_context
from pathlib import Path

import cv2
import numpy as np
import torch
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from tablebox.vision.network import LEVELS

from .examples import Examples
from .network import Network, export, restore

BATCH = 24
SAVE_EVERY = 500
HAS_BFLOAT16 = torch.ops.mkldnn._is_mkldnn_bf16_supported()
IMPORTANCE = torch.tensor([1, 1, 0.12, 0.4, 0.1])  # white, black, cover, foreign, rim


class Muon(torch.optim.Optimizer):
    """Momentum, orthogonalised for each filter bank. torch's own Muon takes matrices only."""

    def __init__(self, filters, lr, decay):
        super().__init__(filters, {"lr": lr, "decay": decay})

    @torch.no_grad()
    def step(self):
        (group,) = self.param_groups
        for weights in group["params"]:
            momentum = self.state[weights].setdefault("momentum", torch.zeros_like(weights))
            x = weights.grad.lerp(momentum.lerp_(weights.grad, 0.07), 0.93).flatten(1)
            x = x / (x.norm() + 1e-9)
            for _ in range(5):
                square = x @ x.T
                x = torch.addmm(x, torch.addmm(square, square, square, beta=-4.775, alpha=2.0315), x, beta=3.4445)
            weights.mul_(1 - group["lr"] * group["decay"]).sub_(x.view(weights.shape), alpha=group["lr"])


def losses(answer, wanted, matters):
    odds, chances = answer[:, :5], wanted[:, :5]
    surprise = functional.binary_cross_entropy_with_logits(odds, chances, reduction="none")
    emphasis = 0.3 + 2 * (odds.detach().sigmoid() - chances).abs()  # easy cells would drown the rare mistakes
    size = ((answer[:, 5] - wanted[:, 5]).abs() * matters[:, 5]).mean()
    return torch.cat([(surprise * emphasis * matters[:, :5]).mean((0, 2, 3)) * IMPORTANCE, 0.4 * size[None]]) * 100


def mistakes(answer, wanted, matters):
    wrong = (answer[:, :2].detach().sigmoid() - wanted[:, :2]).abs() > 0.55
    return (wrong & (matters[:, :2] > 0)).sum((1, 2, 3)).tolist()


def train(crops, output, minutes, seed, resume, workers, pace):
    """Workers update one set of weights without waiting for each other."""
    torch.manual_seed(seed)
    examples = Examples(np.random.default_rng(seed))
    examples.load(crops)
    network = Network().to(memory_format=torch.channels_last).share_memory()
    if resume:
        restore(network, resume, _as_input(examples.batch(20 * BATCH)[0]))
    for worker in range(1, workers):
        examples.rng = np.random.default_rng([seed, worker])
        get_context("fork").Process(target=_learn, args=(network, examples, minutes, pace, None), daemon=True).start()
    examples.rng = np.random.default_rng([seed, 0])
    _learn(network, examples, minutes, pace, output)


def _learn(network, examples, minutes, pace, output):
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.995), use_buffers=True)
    inner = {
        name: weights for name, weights in network.named_parameters() if weights.ndim == 4 and name != "head.1.weight"
    }
    rest = [weights for name, weights in network.named_parameters() if name not in inner]
    optimisers = {Muon(inner.values(), 0, 0.03): 0.008, torch.optim.AdamW(rest, weight_decay=0, fused=True): 0.002}
    start, step, total = time.monotonic(), 0, 0
    while (left := 1 - (time.monotonic() - start) / (60 * minutes)) > 0:
        step += 1
        pictures, wanted, matters = examples.batch(BATCH) if step % 6 else examples.wide_batch(BATCH // 2)
        with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
            answer = functional.pixel_shuffle(network(_as_input(pictures)), 2)
        marking = answer.float().contiguous(), torch.from_numpy(wanted), torch.from_numpy(matters)
        parts = losses(*marking)
        examples.mark(mistakes(*marking))
        network.zero_grad()
        parts.sum().backward()
        for optimiser, rate in optimisers.items():
            optimiser.param_groups[0]["lr"] = pace * rate * min(step / 60, left + 0.01)
            optimiser.step()
        total += parts.detach()
        average.update_parameters(network)
        if output and step % SAVE_EVERY == 0:
            print(step, f"{1 - left:.0%}", (total / SAVE_EVERY).numpy().round(3), flush=True)
            total = 0
            export(average.module, output)
    if output:
        export(average.module, output)


def _as_input(pictures):
    return torch.from_numpy(cv2.LUT(pictures, LEVELS)).permute(0, 3, 1, 2)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("crops", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--minutes", type=float, default=80)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--resume", type=Path, help="start from these weights, such as the shipped ones")
    parser.add_argument("--pace", type=float, default=1, help="scales the learning rate: 0.25 suits a resumed run")
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    train(**vars(parser.parse_args()))
