"""The U-Net of the `nuclei` filter (Ronneberger et al. 2015). `filters/nuclei/unet.cpp` has the same layers."""

import copy
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

# The channels into and out of each 3 x 3 convolution. Squares of 2 x 2 pixels go in and come out as channels.
ENCODER = [[(12, 32), (32, 32)], [(32, 64), (64, 64)], [(64, 128), (128, 128)], [(128, 128), (128, 128)]]
DECODER = [[(128, 128), (128, 64)], [(64, 64), (64, 32)], [(32, 32), (32, 32)]]
HEAD = (32, 12)


def _stage(widths: list[tuple[int, int]]) -> nn.Sequential:
    layers = [(nn.Conv2d(a, b, 3, padding=1, bias=False), nn.BatchNorm2d(b), nn.ReLU(inplace=True)) for a, b in widths]
    return nn.Sequential(*(part for layer in layers for part in layer))


class UNet(nn.Module):  # type: ignore[misc]
    """From RGB to three maps: the logit of the foreground, the height within each nucleus, and log2(diameter / 24)."""

    def __init__(self) -> None:
        super().__init__()
        self.encoder = nn.ModuleList(map(_stage, ENCODER))
        self.decoder = nn.ModuleList(map(_stage, DECODER))
        self.head = nn.Conv2d(*HEAD, 3, padding=1)

    def forward(self, image: torch.Tensor) -> torch.Tensor:
        skips = [self.encoder[0](functional.pixel_unshuffle(image, 2).contiguous(memory_format=torch.channels_last))]
        for stage in self.encoder[1:]:
            skips.append(stage(functional.max_pool2d(skips[-1], 2)))
        features = skips.pop()
        for stage in self.decoder:
            features = stage(functional.interpolate(features, scale_factor=2) + skips.pop())
        return functional.pixel_shuffle(self.head(features), 2)

    def folded(self) -> nn.Module:
        """A copy for inference, with the batch normalisation folded into the convolutions."""
        network = copy.deepcopy(self).eval()
        for stage in [*network.encoder, *network.decoder]:
            for at in (3, 0):
                stage[at] = nn.utils.fuse_conv_bn_eval(stage[at], stage[at + 1])
                del stage[at + 1]
        return network

    def save(self, path: Path) -> None:
        """Writes each layer's weights (out, in, y, x) and biases as float16."""
        layers = [layer for layer in self.folded().modules() if isinstance(layer, nn.Conv2d)]
        tensors = [tensor for layer in layers for tensor in (layer.weight, layer.bias)]
        np.concatenate([tensor.detach().cpu().numpy().ravel() for tensor in tensors]).astype("<f2").tofile(path)
