"""The training loop that the tray and close-up networks share."""

import argparse
import time
from pathlib import Path

import cv2
import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from .network import export

SAVE_EVERY = 500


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


def others_than(chosen, network):
    return [weights for weights in network.parameters() if not any(weights is other for other in chosen)]


def step_all(optimisers, share):
    """`optimisers` gives each one's full learning rate."""
    for optimiser, rate in optimisers.items():
        optimiser.param_groups[0]["lr"] = rate * share
        optimiser.step()


def learn(network, losses, steps, pace, output):
    """`losses(step)` gives the parts of the loss on a fresh batch. A running average of the weights is exported."""
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.995), use_buffers=True)
    inner = [layer.weight for layer in network.modules() if isinstance(layer, torch.nn.Conv2d) and layer.bias is None]
    rest = others_than(inner, network)
    optimisers = {Muon(inner, 0, 0.03): 0.008, torch.optim.AdamW(rest, weight_decay=0, fused=True): 0.002}
    start, total = time.monotonic(), 0
    for step in range(1, steps + 1):
        parts = losses(step)
        network.zero_grad()
        parts.sum().backward()
        step_all(optimisers, pace * min(step / 60, 1.01 - step / steps))
        total += parts.detach()
        average.update_parameters(network)
        if step % SAVE_EVERY == 0 or step == steps:
            print(step, f"{(time.monotonic() - start) / 60:.1f} min", (total / SAVE_EVERY).numpy().round(3), flush=True)
            total = 0
            export(average.module, output)


def answers_of(network, inputs):
    """In half precision where the processor has it, which is about a third quicker."""
    with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu.get_capabilities().get("avx512_bf16", False)):
        return network(inputs).float()


def run(train, description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("trays", type=Path, help="crops from render.py")
    parser.add_argument("dice", type=Path, help="crops from render.py --dice")
    parser.add_argument("output", type=Path)
    parser.add_argument("--steps", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", type=Path, help="start from these weights, such as the shipped ones")
    parser.add_argument("--pace", type=float, default=1, help="scales the learning rate: 0.25 suits a resumed run")
    options = parser.parse_args()
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    train(**vars(options))
