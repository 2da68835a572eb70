"""Random crops of real and generated images, as other microscopes might have taken them, with their target maps."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import generated
import numpy as np
from generated import Array, blurred, log_uniform, texture
from numpy.random import Generator

# How often each kind of example is drawn.
SHARES = {"fluorescence": 0.43, "histology": 0.25, "brightfield": 0.01, "generated": 0.26, "empty": 0.05}


@dataclass
class Image:
    pixels: Array  # Normalised if it is fluorescence, and else the share of light that passes
    labels: Array
    diameter: float


def normalised(pixels: Array) -> Array:
    """From the least of the channels' 1st percentiles to the greatest of their 99.8th, as the filter does."""
    low, high = np.percentile(np.atleast_3d(pixels), [1, 99.8], axis=(0, 1))
    return np.asarray((pixels - low.min()) / max(high.max() - low.min(), 1e-6), np.float32)


def compressed(pixels: Array) -> Array:
    """The network's input, by channel. In a sparse image the nuclei lie far above the percentile."""
    rgb = np.broadcast_to(np.atleast_3d(pixels), (*pixels.shape[:2], 3)).transpose(2, 0, 1)
    return np.asarray(np.where(rgb > 1, 1 + np.log(np.clip(rgb, 1, 100)), np.maximum(rgb, -0.5)) - 0.5, np.float32)


def load(folder: Path, aside: bool) -> dict[str, list[Image]]:
    """The images of each kind. Every eighth is kept aside, to choose among models."""
    kinds: dict[str, list[Image]] = {}
    for kind in ("fluorescence", "histology", "brightfield"):
        kinds[kind] = []
        for index, path in enumerate(sorted((folder / kind).glob("*_labels.png"))):
            if (index % 8 == 7) != aside:
                continue
            labels = cv2.imread(str(path), cv2.IMREAD_UNCHANGED).astype(np.int32)
            pixels = cv2.imread(str(path).replace("_labels", ""), cv2.IMREAD_UNCHANGED).astype(np.float32)
            pixels = pixels[..., ::-1] if pixels.ndim == 3 else pixels
            areas = np.bincount(labels.ravel())[1:]
            diameter = 2 * np.sqrt(np.median(areas[areas > 0]) / np.pi)
            kinds[kind].append(Image(normalised(pixels) if kind == "fluorescence" else pixels / 255, labels, diameter))
    return kinds


def _crop(random: Generator, image: Image, size: int, diameter: float) -> tuple[Array, Array, Array]:
    """Pixels and labels, turned, stretched and scaled to the diameter, and where they lie within the image."""
    scale = float(np.clip(diameter / image.diameter, 0.25, 5))
    angle = random.uniform(0, 2 * np.pi) if random.random() < 0.7 else random.integers(4) * np.pi / 2
    stretch = log_uniform(random, 0.85, 1.18)
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    matrix = turn @ np.diag([stretch * random.choice([-1, 1]), 1 / stretch]) / scale
    extent = np.array(image.labels.shape[::-1])
    margin = np.minimum(size / scale / 2, extent / 2)
    centres = random.uniform(0, extent, (10, 2))
    # Many images are mostly background, so a place on a nucleus is preferred.
    centre = np.clip(max(centres, key=lambda at: image.labels[int(at[1]), int(at[0])] > 0), margin, extent - margin)
    affine = np.c_[matrix, centre - 0.5 - matrix @ np.full(2, (size - 1) / 2)]

    def warp(source: Array, method: int, border: int) -> Array:
        flags = method | cv2.WARP_INVERSE_MAP
        return np.asarray(cv2.warpAffine(source, affine, (size, size), flags=flags, borderMode=border))

    source = blurred(image.pixels, 0.35 / scale) if scale < 0.6 else image.pixels
    labels = warp(image.labels.astype(np.float32) + 1, cv2.INTER_NEAREST, cv2.BORDER_CONSTANT).astype(np.int32)
    return warp(source, cv2.INTER_LINEAR, cv2.BORDER_REFLECT), np.maximum(labels - 1, 0), labels > 0


def _noisy(random: Generator, pixels: Array, most: float) -> Array:
    noise: Array = random.standard_normal(pixels.shape, np.float32)
    noise = blurred(noise, 0.7) * 2 if random.random() < 0.3 else noise
    shot = random.random()
    return np.asarray(pixels + noise * log_uniform(random, 0.003, most) * np.sqrt(1 - shot + 2 * shot * abs(pixels)))


def _as_jpeg(light: Array, quality: int) -> Array:
    _, packed = cv2.imencode(".jpg", np.uint8(light[..., ::-1] * 255), [cv2.IMWRITE_JPEG_QUALITY, quality])
    return np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR)[..., ::-1] / 255, np.float32)


def _restained(random: Generator, light: Array) -> Array:
    density = -np.log(np.clip(np.atleast_3d(light), 0.01, 1)) * np.ones(3)
    if light.ndim == 3:
        density = density @ (np.eye(3) + random.normal(0, random.choice([0.03, 0.1, 0.2]), (3, 3)))
    pixels = np.exp(-np.maximum(density, 0) * log_uniform(random, 0.6, 1.6)).astype(np.float32)
    if random.random() < 0.15:
        pixels = _as_jpeg(pixels, int(random.integers(40, 95)))
    form = random.random()
    if form < 0.08:
        pixels = pixels.mean(axis=2)
    elif form < 0.16:
        # The density of red light looks like a fluorescent stain of nuclei in tissue.
        pixels = -np.log(pixels[..., 0] + 0.05)
    # A crop's range is narrower than its image's.
    return _noisy(random, normalised(pixels) * random.uniform(0.65, 1.05) + random.uniform(-0.05, 0.15), 0.05)


def _dome(random: Generator, size: int) -> Array:
    """A part or the whole of a field's light, which falls from 1 in its middle to 0 in its corners."""
    half = size / 2 * log_uniform(random, 0.8, 6)
    top, left = random.uniform(-1, 1, 2) * max(half - size / 2, half / 10)
    y, x = np.mgrid[:size, :size] - size / 2
    radius = np.minimum(np.hypot(y + top, x + left) / half / np.sqrt(2), 1.3)
    power, bell = random.choice([2, 2, 3, 4]), log_uniform(random, 0.01, 2.5)
    return np.asarray((np.exp(-bell * radius**power) - np.exp(-bell)) / (1 - np.exp(-bell)), np.float32)


def _relit(random: Generator, pixels: Array, labels: Array, diameter: float) -> Array:
    size = len(pixels)
    pixels = pixels.mean(axis=2) if pixels.ndim == 3 else pixels
    pixels = np.sign(pixels) * abs(pixels) ** log_uniform(random, 0.65, 1.5)
    if random.random() < 0.5:
        pixels = pixels * np.exp(texture(random, size, size / 2) * random.uniform(0, 0.4))
    if random.random() < 0.25:
        pixels = pixels + generated.cytoplasm(random, labels, diameter) * log_uniform(random, 0.02, 0.2)
    if random.random() < 0.4:
        pixels = pixels + (1 + texture(random, size, size / 2) / 2) * log_uniform(random, 0.02, 0.3)
    if random.random() < 0.06:
        pixels = pixels + _dome(random, size) * log_uniform(random, 0.2, 1)
    if random.random() < 0.1:
        # Hot pixels and specks of dirt are far smaller than nuclei.
        specks = (random.random((size, size)) < log_uniform(random, 1e-4, 1e-3)).astype(np.float32)
        specks = blurred(specks, max(diameter * random.uniform(0, 0.04), 0.3))
        pixels = pixels + specks / max(specks.max(), 1e-3) * log_uniform(random, 0.2, 2)
    if random.random() < 0.08:
        pixels = pixels[..., None] * random.permutation([1, random.random(), random.random() / 2])
    gain = log_uniform(random, 1.5, 20) if random.random() < 0.07 else log_uniform(random, 0.45, 1.4)
    pixels = _noisy(random, pixels.astype(np.float32), 0.12) * gain
    return np.minimum(pixels, 1) if random.random() < 0.15 else pixels


def _empty(random: Generator, size: int) -> Array:
    if random.random() < 0.6:
        return _noisy(random, _dome(random, size) * random.uniform(0.7, 1.1) + random.uniform(-0.1, 0.1), 0.25)
    noise = random.poisson(log_uniform(random, 0.2, 200), (size, size, random.choice([1, 1, 3]))).astype(np.float32)
    noise = np.atleast_3d(blurred(noise, log_uniform(random, 0.2, 1.2)))
    return normalised(noise + texture(random, size, size)[..., None] * noise.std() * log_uniform(random, 0.03, 5))


def targets(labels: Array, inside: Array) -> Array:
    """The network's three maps, and each pixel's weight in the loss."""
    depth = cv2.distanceTransform(np.uint8(generated.interior(labels)), cv2.DIST_L2, 5)
    depth = np.minimum(depth, len(labels)) + 0.25 * (labels > 0)
    deepest = np.full(labels.max() + 1, 0.25, np.float32)
    np.maximum.at(deepest, labels, depth)
    # An object that the crop has cut is larger than its area says.
    diameters = np.maximum(2 * np.sqrt(np.bincount(labels.ravel()) / np.pi), 2 * deepest)
    return np.array([labels > 0, depth / deepest[labels], np.log2(diameters / 24)[labels], inside], np.float32)


def example(random: Generator, images: dict[str, list[Image]], size: int) -> tuple[Array, Array]:
    kind = random.choice(list(SHARES), p=list(SHARES.values()))
    # The filter scales nuclei into the first range, once the network has told it how large they are.
    diameter = log_uniform(random, *[(13, 44), (7, 13), (44, 130)][random.choice(3, p=[0.86, 0.04, 0.1])])
    inside = np.ones((size, size), bool)
    if kind == "empty":
        return compressed(_empty(random, size)), targets(np.zeros((size, size), np.int32), inside)
    if kind == "generated":
        transmitted = random.random() < 0.5
        pixels, labels = generated.example(random, size, max(diameter, 11), transmitted)
        pixels = pixels if transmitted else normalised(pixels)
    else:
        transmitted = kind != "fluorescence"
        pixels, labels, inside = _crop(random, images[kind][random.integers(len(images[kind]))], size, diameter)
        if random.random() < 0.25:
            pixels = blurred(pixels, diameter * log_uniform(random, 0.02, 0.07))
    pixels = _restained(random, pixels) if transmitted else _relit(random, pixels, labels, diameter)
    return compressed(pixels), targets(labels, inside)
