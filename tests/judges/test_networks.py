"""Users' networks: their processing against NumPy, and their tiles against one convolution of the whole image."""

import importlib.util
import io
import json
import zipfile

import numpy as np
import pytest
from onnx import TensorProto, helper, numpy_helper
from pytest import approx
from scipy import ndimage as ndi

needs_runtime = pytest.mark.skipif(not importlib.util.find_spec("onnxruntime"), reason="ONNX Runtime is not installed.")
KERNEL = np.random.default_rng(0).normal(size=(5, 5)).astype(np.float32)


def onnx(shape, *steps):
    """Each step is an operator, its constant inputs and its attributes."""
    nodes, constants = [], []
    for index, (operator, inputs, attributes) in enumerate(steps):
        own = [numpy_helper.from_array(np.asarray(value), f"c{index}_{at}") for at, value in enumerate(inputs)]
        nodes.append(helper.make_node(operator, [f"v{index}", *(c.name for c in own)], [f"v{index + 1}"], **attributes))
        constants += own
    first = helper.make_tensor_value_info("v0", TensorProto.FLOAT, shape)
    graph = helper.make_graph(
        nodes, "test", [first], [helper.make_empty_tensor_value_info(f"v{len(steps)}")], constants
    )
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8).SerializeToString()


def convolution(pad=2):
    return "Conv", [KERNEL[None, None]], {"pads": [pad] * 4}


IDENTITY = "Identity", [], {}


def package(reticle, description, weights, **arrays):
    with zipfile.ZipFile(reticle.folder / "model.zip", "w") as file:
        file.writestr("rdf.yaml", json.dumps({"weights": {"onnx": {"source": "./weights.onnx"}}, **description}))
        file.writestr("weights.onnx", weights)
        for name, array in arrays.items():
            np.save(content := io.BytesIO(), array)
            file.writestr(f"{name}.npy", content.getvalue())
    return "network:path=model.zip"


def version5(size=None, channels=1, before=(), after=(), halo=None, tested=False):
    start = [{"type": "batch"}, {"type": "channel", "channel_names": list("abc"[:channels])}]
    taken = [{"type": "space", "id": axis, "size": size or {"min": 8, "step": 1}} for axis in "yx"]
    given = [{"type": "space", "id": axis, "size": {"tensor_id": "raw", "axis_id": axis}} for axis in "yx"]
    tensors = [
        {"id": "raw", "axes": start + taken, "preprocessing": before},
        {
            "id": "out",
            "axes": start + [axis | ({"halo": halo} if halo else {}) for axis in given],
            "postprocessing": after,
        },
    ]
    for tensor in tensors if tested else []:
        tensor["test_tensor"] = {"source": tensor["id"] + ".npy"}
    return {"format_version": "0.5.3", "inputs": tensors[:1], "outputs": tensors[1:]}


def noise(*shape):
    return np.random.default_rng(1).normal(100, 20, shape).astype(np.float32)


@needs_runtime
@pytest.mark.parametrize("shape", [(3, 5), (61, 83), (3, 40, 50), (2100, 2050)])
def test_an_onnx_file_of_any_size(reticle, shape):
    image = noise(*shape)
    path = reticle.put("net.onnx", onnx([1, 1, "y", "x"], convolution()))
    right = ndi.correlate(image, KERNEL.reshape((1,) * (image.ndim - 2) + (5, 5)), mode="constant")
    assert np.abs(reticle.image(image, f"network:path={path}") - right).max() < 1e-2


@needs_runtime
@pytest.mark.parametrize("halo", [None, 2, 11])
def test_windows_of_one_size_leave_no_seams(reticle, halo):
    image = noise(150, 201)
    node = package(reticle, version5(size=48, halo=halo), onnx([1, 1, 48, 48], convolution()))
    result = reticle.image(image, node)
    assert result[2:-2, 2:-2] == approx(ndi.correlate(image, KERNEL)[2:-2, 2:-2], abs=1e-2)
    assert np.array_equal(result, reticle.image(image, node, options=["--memory", "1M"]))


@needs_runtime
def test_windows_that_disagree_fade_into_each_other(reticle):
    ramp = np.tile(np.arange(900, dtype=np.float32), (8, 1))
    path = reticle.put("net.onnx", onnx([1, 1, 8, 128], ("InstanceNormalization", np.float32([[1], [0]]), {})))
    # A hard cut between two windows would jump by more than 2.
    assert np.abs(np.diff(reticle.image(ramp, f"network:path={path}"))).max() < 0.2


@needs_runtime
def test_an_output_that_is_cropped_or_coarser_stays_in_place(reticle):
    image = noise(70, 90)
    path = reticle.put("valid.onnx", onnx([1, 1, "y", "x"], convolution(pad=0)))
    assert reticle.image(image, f"network:path={path}") == approx(ndi.correlate(image, KERNEL, mode="mirror"), abs=1e-2)
    path = reticle.put(
        "half.onnx", onnx([1, 1, 32, 32], ("AveragePool", [], {"kernel_shape": [2, 2], "strides": [2, 2]}))
    )
    halved = reticle.image(image, f"network:path={path}", spacing=(0.5, 0.5))
    assert halved == approx(image.reshape(35, 2, 45, 2).mean((1, 3)), abs=1e-3)
    assert reticle.info("out.tif")["spacing"]["x"] == approx(1)


@needs_runtime
def test_a_volume_with_its_channels_last(reticle):
    image = noise(11, 2, 20, 23)
    path = reticle.put("net.onnx", onnx([1, 8, 16, 16, 2], ("MatMul", [np.float32([[1], [-2]])], {})))
    assert reticle.image(image, f"network:path={path}", axes="ZCYX") == approx(image[:, 0] - 2 * image[:, 1], abs=1e-3)


def standard(x, axes):
    return (x - x.mean(axes, keepdims=True)) / x.std(axes, keepdims=True)


def stretched(x):
    low, high = np.percentile(x, [2, 99.5], axis=(1, 2), keepdims=True)
    return (x - low) / (high - low)


STEPS = [
    ("zero_mean_unit_variance", {"axes": ["x", "y"]}, lambda x: standard(x, (1, 2))),
    ("zero_mean_unit_variance", {}, lambda x: standard(x, None)),
    (
        "fixed_zero_mean_unit_variance",
        {"mean": [1, 2], "std": [4, 8], "axis": "channel"},
        lambda x: (x - [[[1]], [[2]]]) / [[[4]], [[8]]],
    ),
    ("scale_range", {"axes": ["y", "x"], "min_percentile": 2, "max_percentile": 99.5}, stretched),
    ("scale_linear", {"gain": [2, 3], "offset": 1, "axis": "channel"}, lambda x: x * [[[2]], [[3]]] + 1),
    ("clip", {"min": 90, "max_percentile": 80}, lambda x: np.clip(x, 90, np.percentile(x, 80))),
    ("binarize", {"threshold": 100}, lambda x: x > 100),
    ("ensure_dtype", {"dtype": "uint8"}, np.trunc),
    ("softmax", {}, lambda x: np.exp(x - x.max(0)) / np.exp(x - x.max(0)).sum(0)),
]


@needs_runtime
@pytest.mark.parametrize(("name", "arguments", "function"), STEPS)
def test_processing_uses_the_whole_image(reticle, name, arguments, function):
    image = noise(2, 50, 70) + np.float32([[[0]], [[30]]]) + np.arange(70, dtype=np.float32)
    steps = [{"id": name, "kwargs": arguments}]
    for place in ("before", "after"):
        node = package(reticle, version5(32, 2, **{place: steps}), onnx([1, 2, 32, 32], IDENTITY))
        assert reticle.image(image, node, axes="CYX") == approx(
            function(image.astype(float)).astype(float), abs=1e-3, rel=1e-4
        )


@needs_runtime
def test_version_4(reticle):
    image = noise(37, 45)
    description = {
        "format_version": "0.4.10",
        "inputs": [
            {
                "name": "raw",
                "axes": "bcyx",
                "shape": {"min": [1, 1, 16, 16], "step": [0, 0, 16, 16]},
                "preprocessing": [{"name": "zero_mean_unit_variance", "kwargs": {"axes": "xy", "mean": 5, "std": 2}}],
            }
        ],
        "outputs": [
            {
                "name": "out",
                "axes": "bcyx",
                "halo": [0, 0, 4, 4],
                "shape": {"reference_tensor": "raw", "scale": [1, 1, 1, 1], "offset": [0, 0, 0, 0]},
                "postprocessing": [
                    {"name": "scale_mean_variance", "kwargs": {"mode": "per_sample", "reference_tensor": "raw"}}
                ],
            }
        ],
    }
    assert reticle.image(image, package(reticle, description, onnx([1, 1, "y", "x"], IDENTITY))) == approx(
        image, abs=1e-3
    )


@needs_runtime
def test_a_package_must_pass_its_own_test(cli):
    raw, name = noise(1, 1, 20, 30), cli.write("in.tif", noise(20, 30))
    description = version5(before=[{"id": "zero_mean_unit_variance"}], after=[{"id": "sigmoid"}], tested=True)
    weights, out = onnx([1, 1, "y", "x"], IDENTITY), 1 / (1 + np.exp(-standard(raw, None)))
    assert cli.image(name, package(cli, description, weights, raw=np.asfortranarray(raw), out=out)) == approx(
        out[0, 0], abs=1e-5
    )
    node = package(cli, description, weights, raw=raw, out=out + 0.01)
    assert "fails its own test: 100 %" in cli.refusal("run", name, "-f", node, "-o", "a.tif")
    node = package(cli, description, weights, raw=raw)
    assert "it lacks out.npy" in cli.refusal("run", name, "-f", node, "-o", "a.tif")


@needs_runtime
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"weights": {"pytorch_state_dict": {"source": "net.py"}}}, "no ONNX weights"),
        ({"format_version": "0.3.6"}, "version 0.3.6"),
        (version5(after=[{"id": "custom", "kwargs": {"source": "run.py"}}]), "“custom”"),
        (version5(channels=3), "takes 3 channels"),
        (version5(size=-4), "the axis “y”"),
        ({"inputs": [{"axes": 7}]}, "in this form"),
        ({"outputs": [{"axes": [{"id": "x"}]}]}, "no BioImage.IO model's"),
    ],
)
def test_what_cannot_be_run_is_refused_by_name(cli, change, cause):
    node = package(cli, version5() | change, onnx([1, 1, "y", "x"], IDENTITY))
    assert cause in cli.refusal("run", cli.write("in.tif", noise(20, 30)), "-f", node, "-o", "a.tif")


@needs_runtime
def test_a_packed_network_reads_no_file_beside_it(cli):
    from onnx import external_data_helper, load_from_string

    model = load_from_string(onnx([1, 1, "y", "x"], convolution()))
    external_data_helper.set_external_data(model.graph.initializer[0], cli.put("private.bin", KERNEL.tobytes()))
    model.graph.initializer[0].ClearField("raw_data")
    node = package(cli, version5(), model.SerializeToString())
    assert "ONNX Runtime cannot run" in cli.refusal(
        "run", cli.write("in.tif", noise(20, 30)), "-f", node, "-o", "a.tif"
    )
    path = cli.put("loose.onnx", model.SerializeToString())
    assert cli.image("in.tif", f"network:path={path}") == approx(
        ndi.correlate(noise(20, 30), KERNEL, mode="constant"), abs=1e-2
    )


def test_without_the_runtime_it_says_how_to_get_it(cli, monkeypatch):
    monkeypatch.setenv("RETICLE_ONNXRUNTIME", str(cli.folder / "missing.so"))
    path = cli.put("net.onnx", onnx([1, 1, "y", "x"], IDENTITY))
    assert "pip install" in cli.refusal("run", "sample:cells", "-f", f"network:path={path}", "-o", "a.tif")
