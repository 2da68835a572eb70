"""Two inputs meet by position: the cases where a wrong pairing would give plausible numbers."""

import nibabel
import numpy as np
import pytest
import tifffile

SPACING = (1, 0.25, 0.25)


@pytest.fixture
def stack(reticle):
    values = np.random.default_rng(3).integers(100, 1000, (6, 16, 16)).astype(np.uint16)
    reticle.write("in.tif", values, spacing=SPACING)
    return values


def two_objects():
    labels = np.zeros((6, 16, 16), np.uint8)
    labels[1:4, 2:7, 3:8] = 1
    labels[2:6, 7:12, 3:9] = 7
    return labels


def succeeds(reticle, *arguments):
    result = reticle.call(*arguments)
    assert result.returncode == 0, result.stderr
    return result.stderr


def measured(reticle, *arguments):
    warnings = succeeds(reticle, *arguments, "-o", "out.csv")
    return reticle.read_table("out.csv"), warnings


MEASURE_FILE = "-f", "file:path=labels.tif", "-f", "measure:labels=file,intensities=input"


def test_a_saved_plane_is_measured_at_its_own_depth(reticle, stack):
    succeeds(reticle, "in.tif", "-f", "crop:z=3,depth=1", "-f", "threshold:value=900", "-o", "labels.tif")
    table, warnings = measured(reticle, "in.tif", *MEASURE_FILE)
    assert not warnings
    assert table["mean_c0"] == pytest.approx(stack[3][stack[3] > 900].mean())
    assert table["world_z"] == 3


def test_the_saved_mask_of_a_projection_has_no_plane(reticle, stack):
    succeeds(reticle, "in.tif", "-f", "project", "-f", "threshold:value=900", "-o", "labels.tif")
    assert reticle.call("in.tif", *MEASURE_FILE, "-o", "out.csv").returncode == 2


def test_blended_whole_numbers_are_no_labels(reticle, stack):
    reticle.write("labels.tif", two_objects(), spacing=SPACING)
    nodes = "-f", "resample:scale=1.5", "-f", "file:path=labels.tif", "-f", "resample:image=file,like=resample"
    measure = "-f", "measure:intensities=resample"
    assert reticle.call("in.tif", *nodes, *measure, "-o", "out.csv").returncode == 2
    table, _ = measured(reticle, "in.tif", *nodes, *measure, "--set", "file.labels=true")
    assert list(table["label"]) == [1, 7]


def test_a_turned_image_meets_a_twin_of_its_file_by_position(reticle, stack):
    reticle.write("twin.tif", stack, spacing=SPACING)
    nodes = "-f", "reslice:plane=xy,spin=90", "-f", "file:path=twin.tif"
    succeeds(reticle, "in.tif", *nodes, "-f", "arithmetic:image=reslice,other=file,operation=subtract", "-o", "o.tif")
    assert not tifffile.imread(reticle.folder / "o.tif").any()


def test_a_mask_with_a_default_header_pairs_by_pixel(reticle, stack):
    labels = two_objects()
    nibabel.save(nibabel.Nifti1Image(labels.T, np.eye(4)), reticle.folder / "labels.nii")
    table, _ = measured(reticle, "in.tif", *MEASURE_FILE, "--set", "file.path=labels.nii")
    assert table["mean_c0"] == pytest.approx([stack[labels == label].mean() for label in (1, 7)])
    assert table["size"] == pytest.approx([75 / 16, 120 / 16])


def test_a_mask_shares_the_correction_of_its_image(reticle, stack):
    reticle.write("labels.tif", two_objects(), spacing=SPACING)
    table, _ = measured(reticle, "in.tif", *MEASURE_FILE, "--set", "input.spacing_z=2um")
    assert table["size"] == pytest.approx([75 / 8, 120 / 8])


@pytest.mark.parametrize(("image", "warning"), [("crop:depth=5", "reach beyond"), ("resample:scale=0.5", "coarser")])
def test_measure_says_when_objects_may_be_cut_or_lost(reticle, stack, image, warning):
    reticle.write("labels.tif", two_objects(), spacing=SPACING)
    _, warnings = measured(
        reticle, "in.tif", "-f", image, "-f", "file:path=labels.tif", "-f", "measure:intensities=" + image.split(":")[0]
    )
    assert warning in warnings
