"""Made-up nuclei, for what the real images lack: dense tissue, fine texture, cytoplasm and other stains."""

from typing import Any

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Array = NDArray[Any]

# Optical densities in red, green and blue, from Ruifrok and Johnston (2001).
HAEMATOXYLIN, EOSIN, DAB = np.array([[0.65, 0.70, 0.29], [0.07, 0.99, 0.11], [0.27, 0.57, 0.78]], np.float32)


def log_uniform(random: Generator, low: float, high: float) -> float:
    return float(np.exp(random.uniform(np.log(low), np.log(high))))


def blurred(image: Array, sigma: float) -> Array:
    return np.asarray(cv2.GaussianBlur(image, (0, 0), sigma))


def texture(random: Generator, size: int, grain: float, stretch: float = 1) -> Array:
    """Smooth noise with a deviation of about 1, whose blobs are `grain` pixels wide."""
    coarse = random.standard_normal((int(size / grain) + 3, int(size / grain / stretch) + 3), np.float32)
    noise = np.asarray(cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC))
    return noise.T.copy() if random.random() < 0.5 else noise


def shapes(random: Generator, size: int, diameter: float) -> tuple[Array, Array]:
    """Labels of bent ellipses that press against each other, and each pixel's depth in its own, from 0 to 1."""
    y, x = np.mgrid[:size, :size].astype(np.float32)
    x, y = (axis + texture(random, size, diameter * 0.7) * diameter * random.uniform(0.01, 0.06) for axis in (x, y))
    labels, depth = np.zeros((size, size), np.int32), np.zeros((size, size), np.float32)
    spacing, spread, longest = random.uniform(0.75, 1.15), random.uniform(0.05, 0.28), log_uniform(random, 1.3, 3.2)
    # In an epithelium or a muscle, the nuclei lie side by side.
    direction, disorder = random.uniform(0, np.pi), random.choice([0.2, 3, 3])
    placed = np.zeros((0, 3))
    for _ in range(int(log_uniform(random, 0.2, 5) * (size / diameter) ** 2) + 1):
        centre, radius = random.uniform(0, size, 2), diameter / 2 * np.exp(random.normal(0, spread))
        if (np.hypot(*(placed[:, :2] - centre).T) < spacing * (placed[:, 2] + radius)).any():
            continue
        placed = np.vstack([placed, [*centre, radius]])
        ratio, angle = np.sqrt(log_uniform(random, 1, longest)), random.normal(direction, disorder)
        reach = radius * ratio + diameter / 5
        box = tuple(slice(max(int(at - reach), 0), int(at + reach) + 1) for at in centre[::-1])
        u, v = x[box] - centre[0], y[box] - centre[1]
        along, across = u * np.cos(angle) + v * np.sin(angle), v * np.cos(angle) - u * np.sin(angle)
        own = 1 - np.hypot(along / ratio, across * ratio) / radius
        labels[box][own > depth[box]] = len(placed)
        depth[box] = np.maximum(depth[box], own)
    return labels, depth


def interior(labels: Array) -> Array:
    """The pixels of objects whose four neighbours have the same label."""
    cross, values = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3)), labels.astype(np.float32)
    return np.asarray((cv2.erode(values, cross) == cv2.dilate(values, cross)) & (labels > 0))


def chromatin(random: Generator, labels: Array, depth: Array, diameter: float) -> Array:
    """The stain in the nuclei, about 1: each has its own brightness, with grain, nucleoli, spots and a rim."""
    size = len(labels)
    own = np.exp(random.normal(0, random.uniform(0.05, 0.45), labels.max() + 1)).astype(np.float32)
    stain = own[labels] * (labels > 0)
    for grain in (0.06, 0.15, 0.4):
        stain *= np.exp(texture(random, size, max(diameter * grain, 1)) * log_uniform(random, 0.02, 0.25))
    blobs = np.clip(texture(random, size, max(diameter * random.uniform(0.08, 0.25), 1)) - 1, 0, 1) * (depth > 0.15)
    stain *= 1 + blobs * random.uniform(-0.9, 1.5)
    if random.random() < 0.3:
        stain *= 1 - random.uniform(0.2, 0.7) * np.clip(depth * random.uniform(2, 5), 0, 1)
    else:
        stain *= np.clip(depth * 2 + 0.05, 0, 1) ** random.uniform(0, 0.35)
    stain *= np.where(interior(labels), 1, random.uniform(0.4, 1))
    return np.asarray(stain, np.float32)


def cytoplasm(random: Generator, labels: Array, diameter: float) -> Array:
    """Cell bodies or fibrous tissue round the nuclei, about 1 where there is any."""
    size = len(labels)
    near = np.exp(
        -cv2.distanceTransform(np.uint8(labels == 0), cv2.DIST_L2, 3) / diameter / log_uniform(random, 0.3, 4)
    )
    body = np.clip((near + 0.2 * texture(random, size, diameter) - 0.4) * log_uniform(random, 1.5, 12), 0, 1)
    for grain in (0.1, 0.3, 1.5):
        fibres = texture(random, size, max(diameter * grain, 1), log_uniform(random, 1, 5))
        body *= np.exp(fibres * log_uniform(random, 0.05, 0.35))
    return np.asarray(body, np.float32)


def membranes(random: Generator, labels: Array, diameter: float) -> Array:
    """Uneven lines, of about 1, halfway between the nuclei."""
    # Each nucleus is one seed, if it is parted from those that it touches.
    _, cells = cv2.distanceTransformWithLabels(np.uint8(~interior(labels)), cv2.DIST_L2, 3)
    width = max(diameter * random.uniform(0.02, 0.07), 0.5)
    lines = blurred((~interior(cells) & (labels == 0)).astype(np.float32), width) * (0.5 + width)
    return np.asarray(lines * np.exp(texture(random, len(labels), diameter / 2) * 0.5))


def patches(random: Generator, size: int, grain: float, level: float) -> Array:
    """1 where smooth noise lies above a level, and else 0, with soft edges."""
    return np.asarray(np.clip((texture(random, size, max(grain, 1)) - level) * 5, 0, 1))


def as_histology(random: Generator, stain: Array, labels: Array, diameter: float) -> Array:
    """The transmitted light, by Beer and Lambert's law, of haematoxylin with eosin or with DAB."""
    size, outside = len(labels), labels == 0
    tissue = cytoplasm(random, labels, diameter) * np.where(outside, 1, random.uniform(0.3, 1))
    if random.random() < 0.4:
        tissue *= 1 - outside * patches(random, size, diameter * random.uniform(0.3, 1.5), random.uniform(0.5, 1.5))
    walls = membranes(random, labels, diameter) * (random.random() < 0.5)
    haematoxylin = stain * log_uniform(random, 0.4, 1.8)
    form, eosin, dab = random.random(), np.zeros_like(stain), np.zeros_like(stain)
    if form < 0.5:
        eosin = (tissue + walls * 0.3) * random.uniform(0.15, 0.8)
        haematoxylin += eosin * random.uniform(0.05, 0.6) * min(haematoxylin.max(), 1)
        # Red blood cells are as large as small nuclei.
        eosin += outside * patches(random, size, diameter / 2, 1.5) * random.choice([0, 0, 0.9])
    elif form < 0.75:
        # DAB marks some of the nuclei.
        brown = (random.random(labels.max() + 1) < random.random()) * random.uniform(0.5, 1, labels.max() + 1)
        dab = haematoxylin * brown[labels] * 1.6 + tissue * log_uniform(random, 0.02, 0.3)
        haematoxylin = haematoxylin * (1 - brown[labels]) * 0.7 + tissue * random.uniform(0.05, 0.2)
    else:
        # It marks the cytoplasm or the membranes in a part of the tissue.
        marked = patches(random, size, diameter * 5, random.uniform(-2, 0.3))
        dab = marked * (tissue * log_uniform(random, 0.2, 1.5) + walls * random.uniform(0.4, 1.8))
        haematoxylin = haematoxylin * 0.7 + tissue * random.uniform(0.04, 0.2)
    return np.asarray(np.exp(-np.dstack([haematoxylin, eosin, dab]) @ np.array([HAEMATOXYLIN, EOSIN, DAB])))


def example(random: Generator, size: int, diameter: float, histology: bool) -> tuple[Array, Array]:
    labels, depth = shapes(random, size, diameter)
    stain = chromatin(random, labels, depth, diameter)
    if histology:
        image = as_histology(random, stain, labels, diameter)
    else:
        haze = blurred(stain, min(diameter / 3, 10)) * log_uniform(random, 0.02, 0.8)
        image = stain + haze + cytoplasm(random, labels, diameter) * (labels == 0) * log_uniform(random, 0.01, 0.3)
    return blurred(image.astype(np.float32), max(diameter * log_uniform(random, 0.012, 0.06), 0.4)), labels
