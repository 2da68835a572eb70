"""Drift, registration, mosaics and tracks, on generated images whose truth is known."""

import json

import makers
import nibabel
import numpy as np
import pytest
import tifffile
from pytest import approx
from scipy import ndimage as ndi
from scipy import optimize


def specimen(shape, seed=0, grain=2.5):
    """Blotches from 0 to about 1."""
    smooth = ndi.gaussian_filter(np.random.default_rng(seed).normal(size=shape), grain)
    return np.clip(smooth / smooth.std(), 0, None) / 3


def photons(light, seed=0):
    return np.random.default_rng(seed).poisson(20 + 400 * np.maximum(light, 0)).astype(np.uint16)


def frames(shifts, degrees):
    world, (y, x) = specimen((400, 400)), np.mgrid[:120, :160] - np.array([59.5, 79.5])[:, None, None]
    turns = zip(shifts, np.cos(np.radians(degrees)), np.sin(np.radians(degrees)), strict=True)
    views = [ndi.map_coordinates(world, [200 + v + s * x + c * y, 200 + u + c * x - s * y]) for (u, v), c, s in turns]
    return np.stack([photons(view * 0.9**index, index) for index, view in enumerate(views)])


SHIFTS = np.array([(0, 0), (1.3, -0.4), (2.2, 0.7), (-31.5, 22.1), (-30.2, 24.6)])


@pytest.mark.parametrize(("model", "axis"), [("shift", "t"), ("rigid", "t"), ("rigid", "z")])
def test_drift_with_a_jump_and_bleaching(reticle, model, axis):
    degrees = np.array([0, 1, 2.5, 3, 5]) * (model == "rigid")
    series, node, axes = frames(SHIFTS, degrees), f"stabilise:model={model},axis={axis}", f"{axis.upper()}YX"
    table = reticle.table(series, node, axes=axes)
    assert np.c_[table["x"], table["y"]] == approx(SHIFTS, abs=0.1)
    assert table["degrees"] == approx(degrees, abs=0.1)
    still = reticle.image(series, node, axes=axes)
    assert np.array_equal(still[0], series[0])
    assert np.corrcoef(still[0, 35:90, 10:110].ravel(), still[-1, 35:90, 10:110].ravel())[0, 1] > 0.95
    assert np.array_equal(still, reticle.image(series, node, axes=axes, options=["--memory", "1M"]))


def test_objects_are_measured_in_the_corrected_image(cli):
    series = frames(SHIFTS, np.zeros(5))
    nodes = ["stabilise", "unbleach:background=20", "gaussian", "threshold:value=250"]
    still, mask = cli.image(series, *nodes[:2], axes="TYX"), cli.image(series, *nodes, axes="TYX") > 0
    means = [frame[own].mean() for frame, own in zip(still, mask, strict=True)]
    assert cli.table(series, *nodes, "measure", axes="TYX")["mean_c0"] == approx(means)


def test_a_channel_is_laid_on_another(reticle):
    beads = specimen((12, 90, 100)) ** 2
    both = np.stack([photons(beads), photons(ndi.shift(beads, (0.8, -1.5, 2.25), mode="nearest"), 1)], 1)
    table = reticle.table(both, "align_channel", axes="ZCYX")
    assert [table[axis][0] for axis in "zyx"] == approx([-0.8, 1.5, -2.25], abs=0.15)
    moved = reticle.image(both, "align_channel:method=manual,x=-1um", axes="ZCYX", spacing=(1, 0.5, 0.5))
    assert np.array_equal(moved[:, 0], both[:, 0]) and np.array_equal(moved[:, 1, :, :-2], both[:, 1, :, 2:])
    both[:, 1] = photons(0 * beads)
    assert (
        "too little in common"
        in reticle.call(reticle.write("in.tif", both, "ZCYX"), "-f", "align_channel", "-o", "a.tif").stderr
    )


def test_a_kymograph_along_a_polyline(reticle):
    series = specimen((6, 40, 50)).astype(np.float32)
    found = reticle.image(series, "kymograph:line=polyline 5.5 5.5 11.5 13.5 31.5 13.5,width=3", axes="TYX")
    slanting = np.array([5, 5]) + np.arange(11)[:, None, None] * [0.8, 0.6] + np.arange(-1, 2)[:, None] * [0.6, -0.8]
    assert found[:, :11] == approx(
        np.array([ndi.map_coordinates(frame, slanting.T, order=1).mean(0) for frame in series]), abs=1e-5
    )
    assert found[:, 11:] == approx(series[:, 12:15, 12:32].mean(1), abs=1e-5)


def test_a_volume_drifts_in_3d_and_all_channels_follow(reticle):
    world, shifts = specimen((40, 80, 80), grain=2), [(0, 0, 0), (1.5, -2.25, 4), (-3, 5, 1)]
    series = np.stack([photons(ndi.shift(world, np.negative(shift))[8:32, 8:72, 8:72]) for shift in shifts])
    both = np.stack([np.full_like(series, 7), series], 2)
    table = reticle.table(both, "stabilise:channel=1", axes="TZCYX", spacing=(1.4, 1, 1))
    assert np.c_[table["z"], table["y"], table["x"]] == approx(np.array(shifts), abs=0.1)
    still = reticle.image(both, "stabilise:channel=1", axes="TZCYX")
    assert still[2, 10, 0, 2, 30] == 0 and still[2, 10, 0, 30, 30] == 7


def test_a_specimen_that_changes_wholly_is_followed(cli):
    first, last = specimen((200, 260)), specimen((200, 260), 1)
    views = [
        (first * np.cos(a) + last * np.sin(a))[20:180, t : t + 200] for t, a in enumerate(np.linspace(0, 1.57, 20))
    ]
    assert cli.table(photons(np.stack(views)), "stabilise", axes="TYX")["x"] == approx(np.arange(20), abs=0.3)


@pytest.mark.parametrize("stranger", [np.zeros((120, 160)), specimen((120, 160), 9)])
def test_a_frame_that_matches_none_is_named(cli, stranger):
    series = frames(SHIFTS, np.zeros(5))
    series[2] = photons(stranger)
    name = cli.write("in.tif", series, "TYX")
    shifts = [row["x"] for row in cli.rows(cli.run("out.csv", name, ["stabilise"]))]
    assert shifts[2] == "" and float(shifts[4]) == approx(SHIFTS[4, 0], abs=0.1)
    assert "t = 2 matches no other" in cli.refusal("run", name, "-f", "stabilise", "-o", "a.tif")
    assert cli.image(name, "stabilise:unmatched=keep").shape == series.shape


def test_bleaching_is_undone_above_the_background(reticle):
    light = 1000 * specimen((20, 30)) * np.array([1, 1, 1.5, 1, 1])[:, None, None]
    series = (100 + light * 0.8 ** np.arange(5)[:, None, None]).astype(np.float32)
    assert reticle.image(series, "unbleach:background=100", axes="TYX") == approx(100 + light, rel=1e-5)
    equal = reticle.image(series, "unbleach:background=100,method=ratio", axes="TYX")
    assert equal == approx(100 + light[[0] * 5], rel=1e-5)


def test_hot_pixels_do_not_hold_a_series_still(cli):
    series = frames(SHIFTS, np.zeros(5))
    series[(slice(None), *np.random.default_rng(0).integers(10, 110, (2, 20)))] = 65535
    drift = cli.table(series, "stabilise", axes="TYX")
    assert np.c_[drift["x"], drift["y"]] == approx(SHIFTS, abs=0.15)


def test_a_series_may_begin_in_the_dark(cli):
    series = np.concatenate([[photons(np.zeros((120, 160)), seed) for seed in (7, 8)], frames(SHIFTS, np.zeros(5))])
    drift = cli.table(series, "stabilise", axes="TYX")
    assert np.isnan(drift["x"][:2]).all() and drift["x"][2:] == approx(SHIFTS[:, 0], abs=0.15)


def test_drift_is_found_above_a_large_offset(cli):
    drift = cli.table(frames(SHIFTS, np.zeros(5)) + 1e12, "stabilise", axes="TYX")
    assert drift["x"] == approx(SHIFTS[:, 0], abs=0.15)


def test_the_empty_edges_of_a_stabilised_series_are_no_bleaching(reticle):
    world = 100 + 1000 * specimen((160, 160))
    series = np.stack([world[5 * t : 120 + 5 * t, 5 * t : 120 + 5 * t] * 0.9**t for t in range(6)]).astype(np.float32)
    middle = reticle.image(series, "stabilise", "unbleach", axes="TYX")[:, 40:100, 40:100].mean((1, 2))
    assert middle == approx(middle[0], rel=0.005)


def test_a_dark_frame_and_an_empty_channel_do_not_sway_the_bleaching(cli):
    series = np.zeros((20, 2, 8, 8), np.float32)
    series[:, 0] = 100 + 500 * 0.95 ** np.arange(20)[:, None, None]
    series[19, 0] = 100.5
    corrected = cli.image(series, "unbleach:background=100", axes="TCYX")
    assert corrected[:19, 0] == approx(600, rel=1e-4) and not corrected[:, 1].any()


def head(shape):
    axes = np.mgrid[tuple(slice(-1, 1, size * 1j) for size in shape)]
    return ndi.gaussian_filter((0.4 + specimen(shape, grain=3)) * (((axes / 0.75) ** 2).sum(0) < 1), 0.8)


@pytest.mark.parametrize("model", ["rigid", "affine"])
def test_two_contrasts_of_a_volume_and_its_labels(reticle, model):
    fixed, grid = head((64, 56, 48)).astype(np.float32), np.diag([1.5, 1.5, 2, 1])
    other = np.where(fixed > 0.2, np.cos(3 * fixed) + 1.5, 0).astype(np.float32)
    matrix = nibabel.eulerangles.euler2mat(0.2, -0.1, 0.15) @ np.diag([1.08, 0.95, 1] if model == "affine" else [1] * 3)
    moved = nibabel.affines.from_matvec(matrix, [9, -6, 4]) @ grid
    labels = ndi.label(fixed > 0.7)[0].astype(np.uint16)
    for name, voxels, affine in (("fixed", fixed, grid), ("moving", other, moved), ("labels", labels, moved)):
        nibabel.Nifti1Image(voxels, affine).to_filename(reticle.folder / f"{name}.nii")
    nodes = ["file:path=moving.nii", "file:path=labels.nii,labels=true", f"register:moving=file,model={model}"]
    result = nibabel.load(reticle.run("out.nii", "fixed.nii", nodes))
    assert result.affine == approx(grid, abs=1e-4)
    assert np.corrcoef(result.get_fdata().ravel(), other.ravel())[0, 1] > 0.99
    numbers = np.array(reticle.run("out.tfm", "fixed.nii", nodes).read_text().splitlines()[3].split()[1:], float)
    to_lps = np.diag([-1, -1, 1])
    assert numbers[:9].reshape(3, 3) == approx(to_lps @ matrix @ to_lps, abs=0.02)
    assert numbers[9:] == approx(to_lps @ [9, -6, 4], abs=0.7)
    carried = nibabel.load(reticle.run("out.nii", "fixed.nii", nodes, ["--set", "register.carried=file2"]))
    assert np.mean((carried.get_fdata() == labels)[labels > 0]) > 0.98


def test_planes_are_registered_and_noise_is_refused(reticle):
    fixed = head((200, 240))
    reticle.write("moving.tif", photons(1.5 - ndi.shift(ndi.rotate(fixed, 20, reshape=False), (9, -14))))
    nodes = ["file:path=moving.tif", "register:moving=file"]
    assert (
        np.corrcoef(reticle.image(photons(fixed), *nodes)[50:150, 60:180].ravel(), fixed[50:150, 60:180].ravel())[0, 1]
        < -0.95
    )
    reticle.write("moving.tif", photons(0 * fixed))
    assert "do not match" in reticle.refusal("run", "in.tif", "-f", nodes[0], "-f", nodes[1], "-o", "a.tif")


def test_a_ball_is_registered_by_its_fine_texture(cli):
    """On the coarse levels there is only the outline, which fits at any turn."""
    y, x = np.mgrid[-1:1:600j, -1:1:600j]
    grain = ndi.gaussian_filter(np.random.default_rng(0).normal(size=x.shape), 3)
    fixed = (np.hypot(x, y) < 0.75) * (1 + grain / grain.std() / 5)
    cli.write("moving.tif", photons(ndi.shift(fixed, (9, -14)), 1))
    row = cli.table(photons(fixed), "file:path=moving.tif", "register:moving=file")
    assert (row["x0"][0], row["y0"][0]) == approx((-14, 9), abs=0.3)


def test_a_fit_of_mere_shading_is_refused(cli):
    y, x = np.mgrid[-1:1:200j, -1:1:200j]
    for seed, name in enumerate(("in.tif", "moving.tif")):
        cli.write(name, photons(np.exp(-2 * (x * x + y * y)) + specimen((200, 200), seed) / 4, seed))
    assert "do not match" in cli.refusal(
        "run", "in.tif", "-f", "file:path=moving.tif", "-f", "register:moving=file", "-o", "a.tif"
    )


def test_landmarks_start_a_registration_that_is_far_off(cli):
    fixed = photons(head((200, 200)))
    cli.write("moving.tif", np.rot90(fixed, 2))
    marks = "line 142 121 60 80; point 48 99; point 150 100"
    moved = cli.image(fixed, "file:path=moving.tif", f"register:moving=file,landmarks={marks}")
    assert np.corrcoef(moved[9:-9, 9:-9].ravel(), fixed[9:-9, 9:-9].ravel())[0, 1] > 0.99
    assert "in pairs" in cli.refusal("run", "in.tif", "-f", "register:landmarks=point 1 1", "-o", "a.tif")


def tiles(cli, world):
    """Three by three, with a stage that is off by up to 6 pixels, and corners that get 70 % of the light."""
    stage = np.array([(120 * column, 100 * row) for row in range(3) for column in range(3)])
    truth = stage + 8 + np.random.default_rng(3).integers(-6, 7, stage.shape)
    y, x = np.mgrid[-1:1:128j, -1:1:150j]
    names = [f"r{index // 3}_c{index % 3}.tif" for index in range(9)]
    for index, (left, top) in enumerate(truth):
        light = (100 + 900 * world[top : top + 128, left : left + 150]) * 0.7 ** ((x * x + y * y) / 2)
        tifffile.imwrite(cli.folder / names[index], np.random.default_rng(index).poisson(light).astype(np.uint16))
    rows = "".join(f"{name};{left},0;{top}\r\n" for name, (left, top) in zip(names, stage, strict=True))
    cli.put("stage.csv", f"Name;X;Y\r\n{rows}".encode())
    return names, truth - truth.min(0)


def test_a_mosaic_is_placed_and_evenly_lit(cli):
    world = specimen((360, 420))
    names, truth = tiles(cli, world)
    for placing in (["--positions", "stage.csv"], ["--overlap", "21"], ["--overlap", "21", "--columns", "3"]):
        assert cli.command("stitch", *names, *placing, "-o", "found.csv", "--overwrite").stderr == ""
        found = np.array([(row["x"], row["y"]) for row in cli.rows("found.csv")], float)
        assert found - found.min(0) == approx(truth, abs=0.2)
    assert cli.command("stitch", *names, "--overlap", "21", "-o", "mosaic.tif").returncode == 0
    mosaic = tifffile.imread(cli.folder / "mosaic.tif")
    assert mosaic.shape == (truth[:, 1].max() + 128, truth[:, 0].max() + 150)
    errors = (
        np.abs(
            ndi.uniform_filter(mosaic[15:300, 15:360] / (100 + 900 * world[top:, left:][15:300, 15:360]), 9) - 1
        ).max()
        for top in range(15)
        for left in range(15)
    )
    assert min(errors) < 0.06
    assert "in one place" in cli.refusal("stitch", *names, "-o", "other.tif")


@pytest.mark.parametrize("kind", ["czi", "lif"])
def test_the_tiles_within_an_instruments_image_are_refined(cli, kind):
    names, truth = tiles(cli, specimen((360, 420)))
    pixels = np.array([[tifffile.imread(cli.folder / name) // divisor for divisor in (1, 2)] for name in names])
    stage = [(118 * (index % 3), 100 * (index // 3)) for index in range(9)]
    if kind == "czi":
        parts = [(pixels[m, c], {"X": stage[m][0] - 50, "Y": stage[m][1], "M": m, "C": c}) for m, c in np.ndindex(9, 2)]
        name = cli.put("a.czi", makers.czi(parts))
    else:
        listed = "".join(f'<Tile PosX="{x * 1e-6}" PosY="{y * 1e-6}"/>' for x, y in stage)
        name = cli.put(
            "a.lif", makers.lif(pixels, [10, "c", 2, 1], more=f'<Attachment Name="TileScanInfo">{listed}</Attachment>')
        )
    assert cli.command("stitch", name, "-o", "found.csv").stderr == ""
    found = np.array([(row["x"], row["y"]) for row in cli.rows("found.csv")], float)
    assert found - found.min(0) == approx(truth, abs=0.2)
    assert cli.command("stitch", name, "--keep-shading", "-o", "a.mosaic").returncode == 0
    (left, top), mosaic = truth[4], cli.image("a.mosaic")
    assert np.array_equal(mosaic[:, top + 50 : top + 70, left + 50 : left + 90], pixels[4, :, 50:70, 50:90])


@pytest.mark.parametrize("name", ["C1-tile_x{1}_y{0}", "img_40x_01_r{0}_c{1}", "r{0}c{1}_c2"])
def test_tiles_that_fade_and_have_gaps(cli, name):
    world, names = (100 + 900 * specimen((230, 400))).astype(np.float32), []
    for row, column in np.ndindex(2, 3):
        tile = world[97 * row : 97 * row + 120, 121 * column : 121 * column + 150] * 0.9 ** (3 * row + column)
        tile[:2, -2:] = np.nan
        names.append(cli.write(name.format(row, column) + ".tif", tile))
    assert cli.command("stitch", *names, "--overlap", "20", "-o", "a.tif").returncode == 0
    mosaic = tifffile.imread(cli.folder / "a.tif")
    assert mosaic[:90, :120] == approx(world[:90, :120], rel=0.01)
    # Only the last column's upper corner lies in no other tile.
    assert np.isnan(mosaic).sum() == 4


def test_a_sheet_of_positions_is_told_what_it_lacks(cli):
    names, _ = tiles(cli, specimen((360, 420)))
    for heading, cell, cause in [("x (px)", "0", "no column “x”"), ("x", "n/a", "“n/a”")]:
        cli.put("stage.csv", "\n".join([f"name,{heading},y", *(f"{name},{cell},0" for name in names)]).encode())
        assert cause in cli.refusal("stitch", *names, "--positions", "stage.csv", "-o", "a.tif")


def test_a_mosaic_file_opens_as_its_image(cli):
    for output in ("tiles.mosaic", "pixels.tif"):
        result = cli.command("stitch", "sample:tiles", "-o", output)
        assert result.returncode == 0 and "matched" not in result.stderr
    assert np.array_equal(cli.image("tiles.mosaic"), tifffile.imread(cli.folder / "pixels.tif"))
    # The sample's stage runs against its camera along x.
    found = np.array([tile["position"] for tile in json.loads((cli.folder / "tiles.mosaic").read_text())["tiles"]])
    truth = [(170 * (tile % 3) + tile * 7 % 6, 170 * (tile // 3) + tile * 5 % 6) for tile in range(9)]
    assert found - found[0] == approx(np.array(truth), abs=0.3)


def test_a_mosaic_file_keeps_to_its_folder(cli):
    names, _ = tiles(cli, specimen((360, 420)))
    assert cli.command("stitch", *names, "--overlap", "21", "-o", "below/tiles.mosaic").returncode == 0
    assert "outside its folder" in cli.refusal("info", "below/tiles.mosaic")
    assert cli.info("below/tiles.mosaic", "--allow-outside")["size"]["x"] > 380
    cli.put("cut.mosaic", (cli.folder / "below/tiles.mosaic").read_bytes()[:200])
    assert "Cannot open cut.mosaic" in cli.refusal("info", "cut.mosaic")


def test_an_empty_tile_is_named_and_keeps_its_place(cli):
    names, _ = tiles(cli, specimen((360, 420)))
    tifffile.imwrite(cli.folder / names[8], photons(np.zeros((128, 150))))
    result = cli.command("stitch", *names, "--positions", "stage.csv", "-o", "found.csv")
    assert result.stderr.count("r2_c2.tif could not be matched") == 2
    assert [float(cli.rows("found.csv")[8][column]) for column in ("x", "y", "matched_seams")] == [240, 200, 0]


def painted(frames_of_discs, shape=(150, 200)):
    """Each disc is its y, x and radius. Their labels are shuffled, and are returned too."""
    y, x = np.indices(shape)
    labels, numbers = np.zeros((len(frames_of_discs), *shape), np.uint16), []
    for t, discs in enumerate(frames_of_discs):
        numbers.append(np.random.default_rng(t).permutation(len(discs)) + 1)
        for (v, u, radius), number in zip(discs, numbers[t], strict=True):
            labels[t][np.hypot(y - v, x - u) < radius] = number
    return labels, numbers


def test_tracks_with_a_gap_and_a_division(reticle):
    others = [
        [(20 + 35 * (i // 4) + t * (i % 3 - 1), 25 + 45 * (i % 4) + 3 * t, 6) for i in range(12)] for t in range(6)
    ]
    lives = [[(128, 40, 7)], [(128, 42, 7)], [(128, 44, 7)]] + [[(128, 40 - t, 5), (128, 52 + t, 5)] for t in range(3)]
    lives = [others[t] + lives[t] + [(128, 150 + t, 6)] * (t != 2) for t in range(6)]
    labels, numbers = painted(lives)
    layout = {"axes": "TYX", "spacing": (0.5, 0.5)}
    table, tracked = reticle.table(labels, "track", **layout), reticle.image(labels, "track", **layout)
    row_of = {(t, label): row for row, (t, label) in enumerate(zip(table["t"], table["label"], strict=True))}

    def cells(column, index, times):
        return [table[column][row_of[t, numbers[t][index]]] for t in times]

    assert tracked.max() == 16
    assert all(len(set(cells("track", index, range(6)))) == 1 for index in range(12))
    assert len(set(cells("track", -1, (0, 1, 3, 4, 5)))) == 1
    assert cells("parent_track", 12, (3, 5)) + cells("parent_track", 13, (3,)) == cells("track", 12, (0, 1, 2))
    assert cells("speed", 1, (1, 5)) == approx([1.5, 1.5]) and cells("path", 1, (5,)) == approx([7.5])
    assert all(
        np.all(tracked[int(t)][labels[int(t)] == label] == table["track"][row]) for (t, label), row in row_of.items()
    )
    assert reticle.image(labels, "track:gap=0", **layout).max() == 17
    assert np.array_equal(reticle.image(labels, "track", "where:condition=parent_track>0", **layout) > 0, tracked > 14)


def test_tails_lead_back_through_a_division(reticle):
    lives = [[(60, 40 + 4 * t, 7)] for t in range(3)] + [
        [(54 - t, 52 + 4 * t, 5), (66 + t, 52 + 4 * t, 5)] for t in range(3)
    ]
    tails = reticle.image(painted(lives)[0], "track", "tails:length=4,width=1", axes="TYX")
    assert not tails[0].any() and np.array_equal(np.argwhere(tails[2]), [(60, x) for x in range(40, 49)])
    assert (tails[5, 60, 43], tails[5, 60, 44], {tails[5, 52, 60], tails[5, 68, 60]}) == (0, 1, {2, 3})
    assert ndi.label(tails[5] > 0, np.ones((3, 3)))[1] == 1


@pytest.mark.parametrize(
    ("links", "tracks", "parents"),
    [
        ([], [1, 2, 1, 2, 1, 2], [0] * 6),
        ([((1, 0), None)], [1, 2, 3, 2, 3, 2], [0] * 6),
        ([((1, 0), (0, 1)), ((1, 1), (0, 0))], [1, 2, 2, 1, 2, 1], [0] * 6),
        ([((2, 0), (1, 0)), ((2, 1), (1, 0))], [1, 2, 1, 2, 3, 4], [0, 0, 0, 0, 1, 1]),
        ([((2, 0), (0, 0))], [1, 2, 3, 2, 1, 2], [0] * 6),
    ],
)
def test_links_that_are_edited_by_hand(cli, links, tracks, parents):
    def run(shift):
        objects = [
            [{"t": t, "centroid": [shift + 40 + 60 * which + t, 50, 0]} for t, which in filter(None, link)]
            for link in links
        ]
        edits = [dict(zip(("later", "earlier"), pair, strict=False)) for pair in objects]
        nodes = [{"filter": "label"}, {"filter": "track"}]
        graph = {
            "format": "reticle-graph",
            "version": 2,
            "nodes": nodes,
            "images": [{"path": "in.tif", "edited_links": edits}],
        }
        return cli.call("in.tif", "-g", cli.put("graph.json", json.dumps(graph).encode()), "-o", "out.csv")

    cli.write("in.tif", np.uint8(painted([[(50, 40 + t, 6), (50, 100 + t, 6)] for t in range(3)])[0] > 0), "TYX")
    assert run(0).returncode == 0
    table = cli.read_table("out.csv")
    order = np.lexsort((table["x"], table["t"]))
    assert (list(table["track"][order]), list(table["parent_track"][order])) == (tracks, parents)
    assert ("meets no object" in run(25).stderr) == bool(links)


@pytest.mark.parametrize(("leaves", "x"), [(False, 55), (True, 150)])
def test_a_newcomer_among_few_cells_begins_its_own_track(cli, leaves, x):
    labels = np.zeros((4, 200, 200), np.uint8)
    labels[: 2 if leaves else 4, 25:35, 25:35] = labels[:, 165:175, 165:175] = labels[2:, 25:35, x : x + 10] = 1
    rows = cli.table(labels, "threshold:value=0", "track", axes="TYX")
    assert rows["track"].max() == 3 and not rows["parent_track"].any() and np.nanmax(rows["speed"]) == 0


def test_crowded_marks_are_linked_as_well_as_by_scipy(cli):
    random = np.random.default_rng(0)
    before = np.mgrid[12:140:14, 12:190:14].reshape(2, -1).T + random.uniform(-2, 2, (130, 2))
    after = before + random.normal(0, 2, before.shape) + [2, 3]
    labels, numbers = painted([[(*place, 1.6) for place in places] for places in (before, after)])
    table = cli.table(labels, "track:divisions=false", axes="TYX")
    track_of = {(t, label): track for t, label, track in zip(table["t"], table["label"], table["track"], strict=True)}
    right = sum(track_of[0, a] == track_of.get((1, b)) for a, b in zip(*numbers, strict=True))
    rows, columns = optimize.linear_sum_assignment(((before[:, None] - after) ** 2).sum(2))
    assert right >= np.sum(rows == columns) - 2
