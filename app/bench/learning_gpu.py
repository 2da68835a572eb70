#!/usr/bin/env python3
"""Times the network of `nuclei` in PyTorch with cuDNN, for an image of 2048 x 2048 pixels that is on the GPU already.

The figures are gigapixels a second, as those of `reticle-bench --only unet`.
"""

import sys
from functools import partial
from pathlib import Path

import torch
from torch.utils.benchmark import Timer

sys.path.append(str(Path(__file__).resolve().parents[2] / "filters/nuclei/training"))
from network import UNet

SIDE = 2048


def main() -> None:
    torch.backends.cudnn.benchmark = True
    network = UNet().folded()
    for dtype in (torch.float32, torch.float16):
        network.to("cuda", dtype, memory_format=torch.channels_last)
        image = torch.rand(1, 3, SIDE, SIDE, device="cuda", dtype=dtype)
        with torch.inference_mode():
            timer = Timer("run()", globals={"run": partial(network, image)})
            timer.timeit(10)
            seconds = timer.blocked_autorange(min_run_time=0.5).median
        print(f"pytorch,unet,{str(dtype).removeprefix('torch.')},0,{SIDE**2 / 1e9 / seconds:.5f}")


if __name__ == "__main__":
    main()
