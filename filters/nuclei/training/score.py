#!/usr/bin/env python3
"""Scores reticle-cli on labelled images: the pooled F1 of the objects, where a match has an IoU above 0.5."""

import argparse
import subprocess
import tempfile
from pathlib import Path

import cv2
import numpy as np
from generated import Array


def matches(truth: Array, found: Array) -> tuple[int, int]:
    """Twice the number of matches, and the number of objects in both."""
    shared = np.zeros((truth.max() + 1, found.max() + 1))
    np.add.at(shared, (truth, found), 1)
    own, theirs = shared.sum(axis=1), shared.sum(axis=0)
    matched = (shared > 0.5 * (own[:, None] + theirs - shared))[1:, 1:].sum()
    return 2 * int(matched), np.count_nonzero(own[1:]) + np.count_nonzero(theirs[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="with ID.png and ID_labels.png")
    parser.add_argument("--aside", action="store_true", help="only the images that training keeps aside")
    parser.add_argument("--cli", default="reticle-cli")
    options, graph = parser.parse_known_args()
    truths = sorted(options.folder.glob("*_labels.png"))[slice(7, None, 8) if options.aside else slice(None)]
    images = [Path(str(path).replace("_labels", "")) for path in truths]
    with tempfile.TemporaryDirectory() as results:
        nodes = graph or ["-f", "nuclei"]
        subprocess.run([options.cli, "run", *images, *nodes, "-o", f"{results}/{{name}}.npy"], check=True)
        counts = [
            matches(cv2.imread(str(truth), cv2.IMREAD_UNCHANGED), np.load(f"{results}/{image.stem}.npy"))
            for truth, image in zip(truths, images, strict=True)
        ]
    matched, objects = np.sum(counts, axis=0)
    print(f"{options.folder.name}: F1 {matched / objects:.3f} on {len(images)} images")


if __name__ == "__main__":
    main()
