"""The built-in network and the classifiers, on generated images whose truth is known."""

import json

import numpy as np
import pytest
import tifffile
from scipy import ndimage as ndi


def nuclei(diameter, seed=0):
    """Sixteen pairs of touching, grainy discs, and their labels."""
    random = np.random.default_rng(seed)
    y, x = np.mgrid[: 8 * diameter, : 12 * diameter] / diameter
    centres = [(2 * row + 1, 3 * column + 1 + side * 0.9) for row in range(4) for column in range(4) for side in (0, 1)]
    distances = np.stack([np.hypot(y - v, x - u) for v, u in centres + random.normal(0, 0.02, (32, 2))])
    labels = np.where(distances.min(0) < 0.5, distances.argmin(0) + 1, 0)
    grain = ndi.gaussian_filter(random.normal(size=y.shape), diameter / 20)
    stain = random.uniform(0.7, 1.2, 33)[labels] * (labels > 0) * (1.2 - distances.min(0) + 0.06 * grain / grain.std())
    return ndi.gaussian_filter(stain, diameter / 30), labels


def matches(found, truth):
    """How many true objects have a found one with an IoU above 0.5."""
    shared = np.zeros((truth.max() + 1, found.max() + 1))
    np.add.at(shared, (truth, found), 1)
    union = shared.sum(0) + shared.sum(1)[:, None] - shared
    return int((shared > 0.5 * union)[1:, 1:].sum())


def photons(stain):
    return np.random.default_rng(1).poisson(30 + 300 * stain).astype(np.uint16)


@pytest.mark.parametrize("diameter", [10, 24, 90])
def test_touching_nuclei_of_any_size(reticle, diameter):
    stain, truth = nuclei(diameter)
    found = reticle.image(photons(stain), "nuclei")
    assert found.max() == matches(found, truth) == 32


def test_a_diameter_in_micrometres_and_a_small_budget(reticle):
    stain, truth = nuclei(60)
    found = reticle.image(photons(stain), "nuclei:diameter=12um", spacing=(0.2, 0.2))
    assert found.max() == matches(found, truth) == 32
    assert np.array_equal(found, reticle.image(photons(stain), "nuclei:diameter=60", options=["--memory", "24M"]))


def test_histology_in_rgb(reticle):
    stain, truth = nuclei(22)
    light = np.exp(-stain[..., None] * 1.3 * np.array([0.65, 0.7, 0.29]) - [0.1, 0.4, 0.12])
    tifffile.imwrite(
        reticle.folder / "he.tif", np.random.default_rng(0).normal(230 * light, 3).astype(np.uint8), photometric="rgb"
    )
    found = reticle.image("he.tif", "nuclei")
    assert found.max() == matches(found, truth) == 32


@pytest.mark.parametrize(
    "image", [photons(np.zeros((200, 300))), np.full((40, 40), 7, np.uint8), np.full((9, 9), np.nan, np.float32)]
)
def test_an_empty_image_has_no_nuclei(reticle, image):
    assert not reticle.image(image, "nuclei").any()


@pytest.mark.parametrize(("side", "fall"), [(256, 0.3), (512, 0.1), (1024, 0.2)])
def test_the_light_of_an_empty_field_is_no_nucleus(reticle, side, fall):
    y, x = np.mgrid[-1 : 1 : side * 1j, -1 : 1 : side * 1j]
    assert not reticle.image(photons(2 - fall * (x * x + y * y)), "nuclei").any()


def test_planes_are_joined_and_stacked_nuclei_stay_apart(reticle):
    z, y, x = np.mgrid[:26, :80, :120] * np.array([2, 1, 1])[:, None, None, None]
    centres = [(14, 40, 30), (37, 40, 31), (24, 38, 85)]
    distances = np.stack([np.sqrt((z - w) ** 2 + (y - v) ** 2 + (x - u) ** 2) for w, v, u in centres])
    truth = np.where(distances.min(0) < 12, distances.argmin(0) + 1, 0)
    image = photons(ndi.gaussian_filter(1.0 * (truth > 0), (0.3, 1, 1)))
    found = reticle.image(image, "nuclei", spacing=(2, 1, 1))
    assert found.max() == matches(found, truth) == 3
    assert reticle.image(image, "nuclei:dims=2").max() > 25


def textures(seed, shape=(96, 128)):
    """Three classes in bands: smooth, rough with the same mean, and bright in the second channel; and strokes."""
    random = np.random.default_rng(seed)
    truth = np.broadcast_to(np.arange(shape[-1]) * 3 // shape[-1] + 1, shape)
    image = np.stack([random.normal(100, np.where(truth == 2, 25, 3)), random.normal(50 + 40 * (truth == 3), 8)], -3)
    strokes = np.zeros(shape, np.uint8)
    strokes[..., shape[-2] // 2 :: 20, :] = truth[..., shape[-2] // 2 :: 20, :]
    return image.astype(np.float32), truth, strokes


LEARN = ["-f", "file:path={folder}/{name}_strokes.tif,labels=true", "-f", "classify_pixels:image=input,strokes=file"]


def painted(reticle, name, image, strokes):
    reticle.write(f"{name}_strokes.tif", strokes)
    return reticle.write(f"{name}.tif", image, "ZCYX"[-image.ndim :])


@pytest.mark.parametrize("shape", [(96, 128), (6, 40, 90)])
def test_a_few_strokes_classify_every_pixel(reticle, shape):
    image, truth, strokes = textures(0, shape)
    name = painted(reticle, "a", image, strokes)
    classes = reticle.image(name, options=LEARN)
    assert np.mean(classes == truth) > 0.97
    assert np.array_equal(classes, reticle.image(name, options=[*LEARN, "--memory", "8M"]))
    doubt = reticle.image(name, options=[*LEARN, "--set", "classify_pixels.output=doubt"])
    assert doubt[classes != truth].mean() > 2 * doubt[classes == truth].mean()
    third = reticle.image(
        name, options=[*LEARN, "--set", "classify_pixels.output=probability", "--set", "classify_pixels.class=3"]
    )
    assert np.all(classes[third > 0.5] == 3)


def test_the_strokes_are_not_taken_for_the_image(cli):
    image, _, strokes = textures(0)
    nodes = [*LEARN[:3], "classify_pixels:strokes=file"]
    assert "image=input" in cli.refusal("run", painted(cli, "a", image, strokes), *nodes, "-o", "b.tif")


def test_a_classifier_refuses_damage_and_another_spacing_along_z(cli):
    image, _, strokes = textures(0, (6, 40, 90))
    cli.write("a_strokes.tif", strokes, spacing=(1, 1, 1))
    assert (
        cli.command("train", cli.write("a.tif", image, "ZCYX", (1, 1, 1)), *LEARN, "-o", "a.classifier").returncode == 0
    )
    whole = json.loads((cli.folder / "a.classifier").read_text())
    for key, damaged in [("roots", whole | {"roots": [1e55]}), ("examples", dict(list(whole.items())[:-1]))]:
        cli.put("b.classifier", json.dumps(damaged).encode())
        assert key in cli.refusal("run", "a.tif", "-f", "classify_pixels:model=b.classifier", "-o", "c.tif")
    name = cli.write("b.tif", image, "ZCYX", (3, 1, 1))
    assert "along z" in cli.refusal("run", name, "-f", "classify_pixels:model=a.classifier", "-o", "c.tif")


def test_strokes_on_two_images_train_one_stored_classifier(reticle):
    names = []
    for index, left_out in enumerate((3, 1)):
        image, _, strokes = textures(index)
        names.append(painted(reticle, f"i{index}", image, strokes * (strokes != left_out)))
    result = reticle.command("train", *names, *LEARN, "-o", "bands.classifier", "--device", reticle.device)
    assert result.returncode == 0, result.stderr

    image, truth, strokes = textures(5)
    stored = "classify_pixels:model=bands.classifier"
    assert np.mean(reticle.image(image, stored, axes="CYX") == truth) > 0.96
    with_strokes = [*LEARN, "--set", "classify_pixels.model=bands.classifier"]
    assert np.array_equal(reticle.image(names[0], stored), reticle.image(names[0], options=with_strokes))
    fourth = painted(reticle, "new", image, np.uint8(4) * (np.indices(truth.shape)[0] < 3))
    assert set(np.unique(reticle.image(fourth, options=with_strokes))) == {1, 2, 3, 4}

    for other, cause in ((image[0], "2 channels"), (image.astype(np.uint16), "of uint16")):
        name = reticle.write("other.tif", other, "CYX"[-other.ndim :])
        assert cause in reticle.refusal("run", name, "-f", stored, "-o", "a.tif")


def test_no_strokes_and_a_damaged_classifier_are_errors(cli):
    image, _, strokes = textures(0)
    assert "Paint strokes" in cli.refusal("run", painted(cli, "none", image, 0 * strokes), *LEARN, "-o", "a.tif")
    assert cli.command("train", painted(cli, "a", image, strokes), *LEARN, "-o", "a.classifier").returncode == 0
    model = json.loads((cli.folder / "a.classifier").read_text())
    model["nodes"][0][2] = 0
    cli.put("loop.classifier", json.dumps(model).encode())
    assert "nodes" in cli.refusal("run", "a.tif", "-f", "classify_pixels:model=loop.classifier", "-o", "b.tif")


def test_a_few_clicks_classify_every_object(reticle):
    image, clicks = np.zeros((100, 200), np.uint8), np.zeros((100, 200), np.uint8)
    is_long = np.random.default_rng(0).random(50) < 0.4
    for index, long in enumerate(is_long):
        y, x = index // 10 * 20 + 2, index % 10 * 20 + 2
        image[y : y + (3 if long else 7), x : x + (15 if long else 7) + index % 2] = 200
        clicks[y + 1, x + 1] = (1 + long) * (index < 10)
    name = reticle.write("a.tif", image)
    reticle.write("clicks.tif", clicks)
    measure = ["-f", "threshold", "-f", "label", "-f", "measure"]
    learn = [*measure, "-f", "file:path=clicks.tif,labels=true", "-f", "classify_objects:table=measure,strokes=file"]
    assert reticle.command("train", name, *learn, "-o", "a.classifier").returncode == 0
    for options in (learn, [*measure, "-f", "classify_objects:model=a.classifier"]):
        rows = reticle.rows(reticle.run("out.csv", name, [], options))
        assert [row["class"] for row in rows] == [f"class_{1 + long}" for long in is_long]
