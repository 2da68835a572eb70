"""Meshes are closed, face outwards and lie where their objects do; and `interface` leaves out the image's border."""

import nibabel
import numpy as np
import pytest
from pytest import approx
from scipy import ndimage as ndi
from skimage import measure


def read_stl(path):
    records = np.frombuffer(path.read_bytes(), np.dtype("(4,3)<f4,<u2"), offset=84)["f0"].astype(float)
    normals, corners = records[:, 0], records[:, 1:]
    assert np.all(np.sum(normals * np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), 1) > 0)
    return corners


def read_ply(path):
    header, _, data = path.read_bytes().partition(b"end_header\n")
    count = int(header.split(b"element vertex ")[1].split()[0])
    vertices = np.frombuffer(data, np.dtype("(3,)<f4,(3,)u1,<u4"), count)
    faces = np.frombuffer(data, np.dtype("u1,(3,)<i4"), offset=vertices.nbytes)["f1"]
    return vertices["f0"][faces].astype(float), vertices["f2"][faces[:, 0]]


def read_obj(path):
    lines = [line.split() for line in path.read_text().splitlines()]
    vertices = np.array([line[1:] for line in lines if line[0] == "v"], float)
    return vertices[np.array([line[1:] for line in lines if line[0] == "f"], int) - 1]


def volume_of(corners):
    """It also asserts that each edge is shared by just two triangles, which run along it in opposite ways."""
    edges = [(tuple(triangle[corner - 1]), tuple(triangle[corner])) for triangle in corners for corner in range(3)]
    assert len(set(edges)) == len(edges)
    assert set(edges) == {(end, start) for start, end in edges}
    return np.linalg.det(corners - corners.mean((0, 1))).sum() / 6


def area_of(corners):
    return np.linalg.norm(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), axis=1).sum() / 2


RADIUS = np.linalg.norm(np.mgrid[-20:21, -20:21, -20:21], axis=0)


def test_each_label_of_noise_has_a_closed_surface(cli):
    labels = np.random.default_rng(2).choice([0, 1, 5], (12, 13, 14)).astype(np.uint8)
    corners, numbers = read_ply(cli.run("out.ply", labels, ["measure"]))
    assert set(numbers) == {1, 5}
    assert all(volume_of(corners[numbers == label]) > 0 for label in (1, 5))
    assert volume_of(read_obj(cli.run("out.obj", np.uint8(labels > 0), []))) > 0


def test_a_level_is_scikit_images(reticle):
    field = ndi.gaussian_filter(np.random.default_rng(1).normal(size=RADIUS.shape), 3) * 100 - RADIUS / 4
    field = np.pad(field.astype(np.float32), 1, constant_values=-100)
    ours = read_stl(reticle.run("out.stl", field, ["mesh:value=-2"]))
    vertices, faces, *_ = measure.marching_cubes(field, -2)
    theirs = vertices[faces][..., ::-1]
    assert volume_of(ours) == approx(abs(np.linalg.det(theirs).sum() / 6), rel=0.002)
    assert area_of(ours) == approx(area_of(theirs), rel=0.002)


@pytest.mark.parametrize("flip", [1, -1])
def test_a_mesh_lies_where_the_table_says(cli, flip):
    affine = nibabel.affines.from_matvec([[0, 0.8, 0.6], [flip * 2, 0, 0], [0, -0.6, 0.8]], [70, -30, 5])
    nibabel.Nifti1Image(np.uint8(RADIUS <= 12), affine).to_filename(cli.folder / "ball.nii")
    table = cli.table("ball.nii", "threshold", "measure")
    corners = read_stl(cli.run("out.stl", "ball.nii", ["threshold"]))
    assert volume_of(corners) == approx(table["size"][0], rel=0.01)
    assert corners.mean((0, 1)) == approx([table[f"world_{axis}"][0] for axis in "xyz"], abs=0.02)


def test_smoothing_and_thinning_keep_the_volume(cli):
    plain, smooth, thin = (
        read_stl(cli.run("out.stl", np.uint8(RADIUS <= 16), ["threshold", f"mesh:{settings}"]))
        for settings in ("smooth=0", "smooth=20", "smooth=20,keep=10")
    )
    assert [volume_of(smooth), volume_of(thin)] == approx([volume_of(plain)] * 2, rel=0.02)
    assert area_of(smooth) == approx(4 * np.pi * 16**2, rel=0.015)
    assert area_of(plain) > 1.05 * area_of(smooth)
    assert len(thin) == approx(len(plain) / 10, rel=0.02)


def test_intensities_need_a_level(cli, texture):
    for image in texture, texture.astype(np.uint8):
        assert "Put mesh" in cli.refusal("run", cli.write("in.tif", image), "-o", "out.stl")


@pytest.mark.parametrize("dims", [2, 3])
def test_the_interface_leaves_out_the_border(reticle, dims):
    ball = np.uint8(np.linalg.norm(np.mgrid[(slice(-35, 35),) * dims] + 0.5, axis=0) <= 30)
    boundary = "surface" if dims == 3 else "perimeter"
    whole = reticle.table(ball, "measure")
    corner = reticle.table(ball[(slice(35, None),) * dims], "measure")
    assert whole["interface"] == whole[boundary]
    assert corner["interface"] == approx(whole[boundary] / 2**dims, rel=0.04)
    assert corner[boundary] > 2 * corner["interface"]
    assert reticle.table(np.ones_like(ball), "measure")["interface"] == 0
