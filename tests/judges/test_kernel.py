import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import ndimage as ndi

ALLOW = "--allow-kernels"
HEAD = 'extern "C" __global__ void filter(Input in, Output out) {\n    int x, y, z;\n'

# Fills the output, which is 8 by 8 pixels of one plane, with its slider's value.
PTX = """// reach: 0
// slider: level 0 10 3
.version 7.0
.target sm_75
.address_size 64
.visible .entry filter(.param .align 8 .b8 in[88], .param .align 8 .b8 out[88], .param .f32 level) {
    .reg .pred outside;
    .reg .b32 x, y, most;
    .reg .b64 data, stride, place, across;
    .reg .f32 value;
    mov.u32 x, %tid.x;
    mov.u32 y, %tid.y;
    max.u32 most, x, y;
    setp.ge.u32 outside, most, 8;
    @outside ret;
    ld.param.u64 data, [out];
    ld.param.u64 stride, [out+16];
    ld.param.f32 value, [level];
    cvt.u64.u32 place, y;
    cvt.u64.u32 across, x;
    mad.lo.u64 place, place, stride, across;
    mad.lo.u64 place, place, 4, data;
    st.f32 [place], value;
    ret;
}
"""


def example(reticle, name, settings=""):
    return f"kernel:source=@{reticle.root}/resources/kernels/{name}.cu{settings}"


def attempt(reticle, code):
    (reticle.folder / "code.cu").write_text(code)
    reticle.write("in.tif", np.ones((8, 8), np.uint8))
    return reticle.call("in.tif", "-f", "kernel:source=@code.cu", ALLOW, "-o", "out.tif")


def test_invert_between_other_nodes(reticle, texture):
    result = reticle.image(texture, "maximum", example(reticle, "invert", ",white=300"), "maximum", options=[ALLOW])
    window = {"size": (1, 3, 3)[-texture.ndim :], "mode": "nearest"}
    assert_array_equal(result, 300 - ndi.grey_closing(texture, **window))


@pytest.mark.parametrize("options", [(), ("--memory", "1M")], ids=["whole", "in pieces"])
def test_stencil(reticle, options):
    image = np.random.default_rng(1).integers(0, 1000, (600, 700)).astype(np.uint16)
    result = reticle.image(image, example(reticle, "stencil", ",amount=0.5"), options=[ALLOW, *options])
    assert_array_equal(result, image - 0.5 * ndi.laplace(image.astype(float), mode="nearest"))


def test_mandelbrot(reticle):
    result = reticle.image(
        np.zeros((400, 400), np.uint8), example(reticle, "mandelbrot", ",steps=1000"), options=[ALLOW]
    )
    assert_allclose((result == 0).sum() * (3.2 / 400) ** 2, 1.5066, rtol=0.02)


def test_an_error_names_its_line(reticle):
    result = attempt(reticle, HEAD + "    out(x, y, z) = nonsense;\n}\n")
    assert result.returncode == 2
    assert "line 3: " in result.stderr
    assert "nonsense" in result.stderr


def test_reading_past_the_stated_reach_is_an_error(reticle):
    body = "    if (out.locate(x, y, z)) out(x, y, z) = in(x, y + 300, z);\n}\n"
    (reticle.folder / "code.cu").write_text("// reach: 0\n" + HEAD + body)
    reticle.write("in.tif", np.ones((1200, 1200), np.uint8))
    result = reticle.call("in.tif", "-f", "kernel:source=@code.cu", ALLOW, "--memory", "1M", "-o", "out.tif")
    assert (result.returncode, "reach" in result.stderr) == (2, True), result.stderr


def test_ptx(reticle):
    result = attempt(reticle, PTX)
    if reticle.device == "cpu":
        assert (result.returncode, "PTX" in result.stderr) == (2, True), result.stderr
    else:
        assert_array_equal(
            reticle.image("in.tif", "kernel:source=@code.cu,level=7", options=[ALLOW]), np.full((8, 8), 7)
        )


@pytest.mark.parametrize("carrier", ["graph.json", "first.tif"])
def test_a_graph_with_code_needs_consent(reticle, carrier):
    reticle.run(
        "first.tif", np.ones((8, 8), np.uint8), [example(reticle, "invert")], [ALLOW, "--save-graph", "graph.json"]
    )
    result = reticle.call("in.tif", "-g", carrier, "-o", "out.tif")
    assert (result.returncode, "--allow-kernels" in result.stderr) == (2, True), result.stderr
    assert not (reticle.folder / "out.tif").exists()
    assert_array_equal(reticle.image("in.tif", options=["-g", carrier, ALLOW]), np.full((8, 8), 254))
