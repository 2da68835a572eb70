#!/usr/bin/env python3
"""Trains the network of the `nuclei` filter. It needs PyTorch and OpenCV, and uses a GPU if there is one."""

import argparse
import time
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

    def __iter__(self) -> Iterator[Array]:
        random = np.random.default_rng(torch.initial_seed())
        while True:
            yield np.concatenate(examples.example(random, self.images, self.size)).astype(np.float16)


def replayed(fresh: Iterator[torch.Tensor], batch: int, device: str) -> Iterator[torch.Tensor]:
    """Batches out of the latest few thousand examples, mirrored by chance: a GPU learns faster than they are made."""
    pool, count = None, 0
    for new in fresh:
        if pool is None:
            pool = new.new_empty((256 * len(new), *new.shape[1:]), device=device)
        pool[count % len(pool) :][: len(new)].copy_(new, non_blocking=True)
        count += len(new)
        chosen = pool[torch.randint(min(count, len(pool)), (batch,), device=device)].float()
        across, down, turned = torch.randint(2, (3,)).tolist()
        chosen = chosen.flip([3] * across + [2] * down)
        yield chosen.transpose(2, 3) if turned else chosen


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
    parser.add_argument("--minutes", type=float, default=8)
    parser.add_argument("--batch", type=int, default=64, help="a quarter of each is new")
    parser.add_argument("--crop", type=int, default=160, help="a multiple of 16")
    parser.add_argument("--workers", type=int, default=15, help="processes that make the examples")
    options = parser.parse_args()

    torch.manual_seed(0)
    cv2.setNumThreads(0)
    torch.backends.cudnn.benchmark = True
    device = "cuda" if torch.cuda.is_available() else "cpu"
    crops = Crops(options.images, options.crop)
    fresh = iter(DataLoader(crops, options.batch // 4, num_workers=options.workers, pin_memory=device == "cuda"))
    network = UNet().to(device, memory_format=torch.channels_last)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.99), use_buffers=True)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    losses, start = [], time.monotonic()
    for step, batch in enumerate(replayed(fresh, options.batch, device), 1):
        done = (time.monotonic() - start) / (60 * options.minutes)
        optimiser.param_groups[0]["lr"] = 3e-3 * min(step / 500, 1) * max(1 - done, 0)
        with torch.autocast(device, torch.bfloat16, enabled=device == "cuda"):
            maps = network(batch[:, :3])
        loss = loss_of(maps.float(), batch[:, 3:])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        losses.append(loss.detach())
        if step % 10 == 0:
            average.update_parameters(network)
        if step % 1000 == 0 or done >= 1:
            print(f"Step {step}, {done:.0%}: loss {torch.stack(losses).mean():.4f}", flush=True)
            losses.clear()
            average.module.save(options.weights)
        if done >= 1:
            return


if __name__ == "__main__":
    main()
