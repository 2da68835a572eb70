#!/usr/bin/env python3
"""Times `nuclei` on a 2048 x 2048 image beside ONNX Runtime, which runs the same network alone.

It needs NumPy, onnx and onnxruntime. usage: learning.py BIN_FOLDER
"""

import importlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from onnx import NodeProto, TensorProto, helper, numpy_helper

SIDE = 2048
WEIGHTS = Path(__file__).resolve().parents[2] / "filters/nuclei/weights.bin"
# Each convolution's level and output channels, as in filters/nuclei/unet.cpp.
LEVELS = [0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 1, 1, 0, 0, 0]
WIDTHS = [32, 32, 64, 64, 128, 128, 128, 128, 128, 64, 64, 32, 32, 32, 12]


def network() -> bytes:
    """The convolutions, without the rearranging of pixels before and after them."""
    stored, constants = np.fromfile(WEIGHTS, "<f2").astype(np.float32), []
    nodes: list[NodeProto] = []

    def add(operator: str, *inputs: object, **attributes: object) -> str:
        names = [value if isinstance(value, str) else f"c{len(nodes)}_{at}" for at, value in enumerate(inputs)]
        for name, value in zip(names, inputs, strict=True):
            if not isinstance(value, str):
                constants.append(numpy_helper.from_array(np.asarray(value), name))
        nodes.append(helper.make_node(operator, names, [f"v{len(nodes)}"], **attributes))
        return f"v{len(nodes) - 1}"

    last, channels = "input", 12
    skips: list[str] = []
    for index, (level, width) in enumerate(zip(LEVELS, WIDTHS, strict=True)):
        if level > len(skips):
            skips.append(last)
            last = add("MaxPool", last, kernel_shape=[2, 2], strides=[2, 2])
        elif level < len(skips):
            scales = np.array([1, 1, 2, 2], np.float32)
            doubled = add("Resize", last, "", scales, coordinate_transformation_mode="asymmetric", nearest_mode="floor")
            last = add("Add", doubled, skips.pop())
        weights, biases, stored = np.split(stored, [width * channels * 9, width * (channels * 9 + 1)])
        last, channels = add("Conv", last, weights.reshape(width, channels, 3, 3), biases, pads=[1] * 4), width
        last = add("Relu", last) if index + 1 < len(LEVELS) else last
    first = helper.make_tensor_value_info("input", TensorProto.FLOAT, [1, 12, SIDE // 2, SIDE // 2])
    graph = helper.make_graph(nodes, "nuclei", [first], [helper.make_empty_tensor_value_info(last)], constants)
    return bytes(
        helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8).SerializeToString()
    )


def best_of_three(work: Callable[[], object]) -> float:
    seconds = []
    for _ in range(3):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return min(seconds)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:

        def run(*words: str) -> None:
            command = [str(Path(sys.argv[1], "reticle-cli").resolve()), "run", *words, "--device=cpu", "--overwrite"]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)

        run("sample:cells", "-f", "channel", "-o", "cells.npy")
        cells = np.load(Path(folder, "cells.npy"))
        np.save(Path(folder, "large.npy"), np.pad(cells, [(0, SIDE - size) for size in cells.shape], "wrap"))
        for node in ("nuclei", "nuclei:diameter=24"):
            seconds = best_of_three(partial(run, "large.npy", "-f", node, "-o", "labels.npy"))
            print(f"reticle-cli with {node}, from file to labels: {seconds:.2f} s")

    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    runtime = importlib.import_module("onnxruntime")
    options = runtime.SessionOptions()
    options.intra_op_num_threads = len(os.sched_getaffinity(0))
    session = runtime.InferenceSession(network(), options, providers=["CPUExecutionProvider"])
    pixels = np.random.default_rng(0).random((1, 12, SIDE // 2, SIDE // 2), np.float32)
    print(f"ONNX Runtime, the network alone: {best_of_three(lambda: session.run(None, {'input': pixels})):.2f} s")


if __name__ == "__main__":
    main()
