#!/usr/bin/env python3
"""Plots the output of `reticle-bench --sweep`, for any devices.

usage: plot_sweep.py PICTURE CSV...
"""

import csv
import sys
from collections import defaultdict
from pathlib import Path

from matplotlib.figure import Figure

COLOURS = {"uint8": "#0072b2", "uint16": "#d55e00", "float32": "#009e73"}
DEVICES = {"reticle": ("GPU", "-"), "reticle-cpu": ("CPU", "--")}
WINDOWS = [3, 7, 15, 31, 63, 127, 255]

# For each operation, and each device, type and evenness of the image's sides: the rate at each window.
Curves = dict[str, dict[tuple[str, str, bool], dict[int, float]]]


def read(paths: list[str]) -> Curves:
    curves: Curves = defaultdict(lambda: defaultdict(dict))
    for path in paths:
        for device, operation, dtype, size, rate in csv.reader(Path(path).read_text().splitlines()):
            curves[operation.removesuffix("-odd")][device, dtype, operation.endswith("-odd")][int(size)] = float(rate)
    return curves


def main() -> None:
    curves = read(sys.argv[2:])
    figure = Figure((13, 6.5), layout="constrained")
    panels = figure.subplots(2, (len(curves) + 1) // 2, sharey=True, squeeze=False)
    for panel, (operation, lines) in zip(panels.flat, curves.items(), strict=False):
        for (device, dtype, odd), rates in lines.items():
            name, dashes = DEVICES[device]
            label = f"{name}, {dtype}" + (", odd sides" if odd else "")
            style = {"linestyle": "none", "marker": "."} if odd else {"linestyle": dashes}
            panel.loglog(list(rates), list(rates.values()), color=COLOURS[dtype], label=label, **style)
        panel.set(title=operation, xlim=(2.5, 300))
        panel.set_xticks(WINDOWS, map(str, WINDOWS))
        panel.minorticks_off()
        panel.grid(alpha=0.3)
    panels[-1, -1].legend(*panels[0, 0].get_legend_handles_labels(), fontsize=7, loc="upper right", handlelength=2.5)
    figure.supxlabel("The window's width")
    figure.supylabel("Gigapixels a second")
    figure.savefig(sys.argv[1], dpi=100)


if __name__ == "__main__":
    main()
