"""Spectra, band passes, ridges, stains, skeletons, thickness, projections and FITS, against independent answers."""

import numpy as np
import pytest
from pytest import approx
from scipy import ndimage as ndi
from skimage import color, draw, measure


@pytest.mark.parametrize("shape", [(48, 60), (37, 101), (7, 11, 16)])
def test_spectrum(reticle, shape):
    image = np.random.default_rng(0).normal(5, 1, shape).astype(np.float32)
    assert 10 ** reticle.image(image, "spectrum") == approx(
        np.abs(np.fft.fftshift(np.fft.fftn(image))) ** 2, rel=1e-3, abs=0.05
    )


@pytest.mark.parametrize(
    ("period", "node"),
    [(2.5, "smallest=2.5,largest=0"), (20, "smallest=10um,largest=0"), (50, "smallest=0,largest=50")],
)
def test_a_band_halves_the_waves_at_its_edges(reticle, period, node):
    wave = np.tile(np.sin(2 * np.pi * np.arange(400) / period), (4, 1)).astype(np.float32)
    assert reticle.image(wave, f"bandpass:{node}", spacing=(0.5, 0.5))[:, 100:300] == approx(
        wave[:, 100:300] / 2, abs=2e-3
    )


def curvatures(image, sigmas):
    """The eigenvalues of the scaled Hessian, for bright lines, the largest in size last."""
    smooth = np.pad(ndi.gaussian_filter(image.astype(float), sigmas, mode="nearest"), 1, mode="edge")
    hessian = np.zeros((*smooth.shape, image.ndim, image.ndim))
    for a, b in np.ndindex(image.ndim, image.ndim):
        second = ndi.correlate1d(smooth, [1, -2, 1], a) if a == b else np.gradient(np.gradient(smooth, axis=a), axis=b)
        hessian[..., a, b] = -second * sigmas[a] * sigmas[b]
    values = np.linalg.eigvalsh(hessian[(slice(1, -1),) * image.ndim])
    return np.take_along_axis(values, np.abs(values).argsort(), -1)


def test_ridges(reticle, texture):
    spacing = np.array([2.0, 1, 1])[-texture.ndim :]
    sato, frangi = [], []
    for sigma in (2, 3):
        values = curvatures(texture, sigma / spacing)
        across = np.sort(values)[..., 1:].clip(0)
        sato.append(across.prod(-1) ** (1 / across.shape[-1]))
        along, middle, largest = values[..., 0], values[..., 1], values[..., -1]
        tube = 1 - np.exp(-2 * (middle / largest) ** 2) if texture.ndim == 3 else 1
        strength = 1 - np.exp(-(values**2).sum(-1) / (2 * 5**2))
        frangi.append((middle > 0) * (largest > 0) * tube * np.exp(-2 * along**2 / np.abs(middle * largest)) * strength)
    layout = {"spacing": tuple(spacing)}
    assert reticle.image(texture, "ridges:method=sato,sigma=2", **layout) == approx(np.max(sato, 0), abs=0.05)
    found = reticle.image(-texture, "ridges:sigma=2,contrast=5,dark=true", **layout)
    assert np.quantile(np.abs(found - np.max(frangi, 0)), 0.999) < 2e-3
    assert reticle.image(texture, "ridges") == approx(reticle.image(8 * texture, "ridges"), abs=1e-4)


@pytest.mark.parametrize(("pair", "second"), [("h_dab", 2), ("h_e", 1)])
def test_stains(reticle, pair, second):
    vectors = color.rgb_from_hed[[0, second]]
    amounts = np.random.default_rng(0).uniform(0, 1, (2, 12, 14))
    light = 10 ** -np.einsum("syx,sc->cyx", amounts, vectors / np.linalg.norm(vectors, axis=1, keepdims=True))
    found = reticle.image(np.round(4095 * light).astype(np.uint16), f"stains:stains={pair},white=4095", axes="CYX")
    assert found == approx(amounts, abs=0.01)


def test_thickness_by_brute_force(reticle, texture):
    mask, spacing = texture > 105, np.array([1.5, 0.5, 0.5])[-texture.ndim :]
    radii, places = ndi.distance_transform_edt(mask, spacing)[mask], np.argwhere(mask) * spacing
    expected = [2 * radii[((places - place) ** 2).sum(1) < radii**2 - 1e-9].max() for place in places]
    for options in ([], ["--memory", "1M"]):
        found = reticle.image(mask.astype(np.uint8), "thickness", spacing=tuple(spacing), options=options)
        assert found[mask] == approx(expected, rel=1e-5) and not found[~mask].any()


def test_a_skeleton_keeps_the_topology(reticle, texture):
    mask, full = texture > 115, np.ones((3,) * texture.ndim)
    labels = reticle.image(mask.astype(np.uint8), "skeleton")
    assert not labels[~mask].any() and np.count_nonzero(labels) < 0.35 * mask.sum()
    assert np.array_equal(labels, ndi.label(labels > 0, full)[0]) and labels.max() == ndi.label(mask, full)[1]
    assert measure.euler_number(labels > 0) == measure.euler_number(mask)


@pytest.mark.parametrize("degrees", [0, 22.5, 45, 70])
def test_a_line_has_its_length_at_any_angle(reticle, degrees):
    mask, end = np.zeros((230, 230), np.uint8), np.round(200 * np.sin(np.radians([degrees, 90 - degrees]))).astype(int)
    mask[draw.line(10, 10, *(10 + end))] = 1
    table = reticle.table(mask, "skeleton", spacing=(0.5, 0.5))
    assert table["length"] == approx([np.hypot(*end) / 2], rel=0.005)
    assert (table["branches"], table["junctions"], table["ends"]) == (1, 0, 2)


def test_a_ring_a_cross_in_3d_and_its_twig(reticle):
    z, y, x = np.mgrid[-20:21, -40:41, -40:41]
    ring = np.hypot(np.hypot(x, y) - 30, z) < 4
    table = reticle.table(ring.astype(np.uint8), "skeleton:shortest=6")
    assert table["length"] == approx([2 * np.pi * 30], rel=0.03)
    assert (table["branches"], table["junctions"], table["ends"]) == (1, 0, 0)
    cross = ((np.hypot(x, y) < 3) | (np.hypot(x, z) < 3) | (np.hypot(y - 20, z) < 1) & (x > 0) & (x < 7)).astype(
        np.uint8
    )
    assert reticle.table(cross, "skeleton")["ends"] == [5]
    table = reticle.table(cross, "skeleton:shortest=10")
    assert (table["branches"], table["junctions"], table["ends"]) == (4, 1, 4)


@pytest.mark.parametrize("planes", [6, 7])
@pytest.mark.parametrize("kind", [np.int16, np.float32])
def test_median_and_deviation_projections(reticle, planes, kind):
    stack = np.random.default_rng(0).normal(0, 4, (planes, 12, 13)).astype(kind)
    if kind is np.float32:
        stack[2, 3, 4], stack[1, 5, 5], stack[3, 5, 5] = np.nan, np.inf, -np.inf
    for axis, name in enumerate("zyx"):
        assert np.array_equal(
            reticle.image(stack, f"project:method=median,axis={name}"), np.median(stack, axis), equal_nan=True
        )
    with np.errstate(invalid="ignore"):
        assert reticle.image(stack, "project:method=sd,axis=t", axes="TYX") == approx(
            stack.std(0, ddof=1), rel=1e-5, nan_ok=True
        )


def test_the_fraction_of_each_object(reticle):
    mask = np.zeros((4, 10, 10), np.uint8)
    mask[0], mask[2:, :2] = 1, 1
    assert reticle.table(mask, "label", "measure")["fraction"] == approx([0.25, 0.1])


def read_fits(path):
    content = path.read_bytes()
    assert len(content) % 2880 == 0
    cards = [content[at : at + 80].decode("latin1") for at in range(0, 2880, 80)]
    header = {card[:8].strip(): card[10:].strip() for card in cards}
    shape = [int(header[f"NAXIS{axis}"]) for axis in range(int(header["NAXIS"]), 0, -1)]
    kind = {"8": "u1", "16": ">i2", "32": ">i4", "-32": ">f4"}[header["BITPIX"]]
    return np.frombuffer(content, kind, np.prod(shape), 2880).reshape(shape) + float(header.get("BZERO", 0)), header


@pytest.mark.parametrize("kind", [np.uint8, np.int8, np.uint16, np.int16, np.uint32, np.float32])
def test_fits_holds_each_type(cli, kind):
    stack = np.random.default_rng(0).integers(-120, 120, (3, 5, 7)).astype(kind)
    values, header = read_fits(cli.run("out.fits", stack, [], spacing=(2, 0.5, 0.5)))
    assert np.array_equal(values, stack) and float(header["CDELT3"]) == 2
    again = cli.image("out.fits")
    assert again.dtype == kind and np.array_equal(again, stack)


def test_fits_keeps_the_sky_only_on_its_own_grid(cli):
    sky = {"CTYPE1": "'RA---TAN'", "CTYPE2": "'DEC--TAN'", "CRPIX1": "4.5", "CRVAL1": "83.822", "CD1_2": "-2.7E-05"}
    cards = {"SIMPLE": "T", "BITPIX": "8", "NAXIS": "2", "NAXIS1": "8", "NAXIS2": "6", "OBSERVER": "'private'"} | sky
    header = "".join(f"{key:8}= {value:>20}".ljust(80) for key, value in cards.items()) + "END"
    cli.put("sky.fits", header.ljust(2880).encode() + bytes(range(48)).ljust(2880, b"\0"))
    kept = read_fits(cli.run("out.fits", "sky.fits", ["median"]))[1]
    assert sky.items() <= kept.items() and "OBSERVER" not in kept and "ROWORDER" not in kept
    assert "no sky coordinates" in cli.call("sky.fits", "-f", "crop:x=2", "-o", "out.fits").stderr
    assert "CRPIX1" not in read_fits(cli.folder / "out.fits")[1]


def test_a_large_offset_changes_no_ridge_and_only_the_middle_of_a_spectrum(reticle):
    image = np.random.default_rng(0).normal(0, 10, (40, 50))
    assert reticle.image(image + 1e9, "ridges:method=sato") == approx(
        reticle.image(image, "ridges:method=sato"), abs=1e-3
    )
    expected = np.log10(np.abs(np.fft.fftshift(np.fft.fft2(image + 1e9))) ** 2)
    assert reticle.image(image + 1e9, "spectrum") == approx(expected, abs=0.01)
