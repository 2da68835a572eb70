#!/usr/bin/env python3
"""Trains the network of the `nuclei` filter. It needs PyTorch and OpenCV, and uses a GPU if there is one."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import cv2
import examples
import numpy as np
import torch
from generated import Array
from network import UNet
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from torch.utils.data import DataLoader, IterableDataset


class Crops(IterableDataset):  # type: ignore[misc]
    def __init__(self, folder: Path, size: int) -> None:
        self.images, self.size = examples.load(folder, aside=False), size

    def __iter__(self) -> Iterator[tuple[Array, Array]]:
        random = np.random.default_rng(torch.initial_seed())
        while True:
            yield examples.example(random, self.images, self.size)


def loss_of(maps: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    foreground, height, diameter, inside = targets.unbind(1)
    # Each nucleus counts in the score, however small.
    weight = inside * (1 + foreground * torch.exp2(-diameter).clamp(max=3) / 2)
    loss = functional.binary_cross_entropy_with_logits(maps[:, 0], foreground, reduction="none")
    loss = loss + 4 * functional.smooth_l1_loss(maps[:, 1], height, beta=0.15, reduction="none") * (0.3 + foreground)
    loss = loss + 0.15 * foreground * functional.smooth_l1_loss(maps[:, 2], diameter, beta=0.3, reduction="none")
    return (loss * weight).mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("images", type=Path, help="a folder with fluorescence/, histology/ and brightfield/")
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("--steps", type=int, default=10000)
    parser.add_argument("--batch", type=int, default=8)
    parser.add_argument("--crop", type=int, default=128, help="a multiple of 16")
    parser.add_argument("--workers", type=int, default=0, help="processes that make the examples")
    options = parser.parse_args()

    torch.manual_seed(0)
    cv2.setNumThreads(0)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    network = UNet().to(device, memory_format=torch.channels_last)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.995), use_buffers=True)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=options.steps, pct_start=0.05)
    batches = DataLoader(Crops(options.images, options.crop), options.batch, num_workers=options.workers)
    losses = []
    for step, (pixels, targets) in zip(range(1, options.steps + 1), batches, strict=False):
        loss = loss_of(network(pixels.to(device)), targets.to(device))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        average.update_parameters(network)
        losses.append(loss.detach())
        if step % 250 == 0 or step == options.steps:
            print(f"Step {step}: loss {torch.stack(losses).mean():.4f}", flush=True)
            losses.clear()
            average.module.save(options.weights)


if __name__ == "__main__":
    main()
