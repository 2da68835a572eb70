"""The tests of conditions, against SciPy."""

import numpy as np
import pytest
from scipy import stats

NODES = "-f", "threshold:value=0", "-f", "label", "-f", "measure"


def write_wells(cli, conditions):
    """Each well has two fields, and each value is one object."""
    names = []
    for condition, wells in conditions.items():
        for well, values in enumerate(wells):
            for field, own in enumerate((values[:1], values[1:])):
                image = np.zeros((3, 2 * len(values) + 2), np.float32)
                image[1, : 2 * len(own) : 2] = own
                names.append(cli.write(f"{condition}_{well}_{field}.tif", image))
    return *names, "--pattern", "{condition}_{well}_{field}.tif", *NODES


def compared(cli, words, *nodes):
    result = cli.call(*words, *(word for node in nodes for word in ("-f", node)), "-o", "out.csv")
    assert result.returncode == 0, result.stderr
    return cli.rows("out.csv")


def assert_as_scipy(row, first, second):
    welch, ranks = stats.ttest_ind(first, second, equal_var=False), stats.mannwhitneyu(first, second)
    errors = np.array([stats.sem(first), stats.sem(second)]) ** 2
    degrees = errors.sum() ** 2 / (errors**2 / [len(first) - 1, len(second) - 1]).sum()
    effect = np.mean(first) - np.mean(second)
    low, high = stats.t.interval(0.95, degrees, effect, np.sqrt(errors.sum()))
    expected = {
        "n": len(first),
        "n_control": len(second),
        "difference": effect,
        "difference_low": low,
        "difference_high": high,
        "welch_t": welch.statistic,
        "welch_df": degrees,
        "welch_p": welch.pvalue,
        "mann_whitney_u": ranks.statistic,
        "mann_whitney_p": ranks.pvalue,
    }
    assert {name: float(row[name]) for name in expected} == pytest.approx(expected, rel=1e-7)


@pytest.fixture(params=[(3, 4), (8, 13), (10, 9)], ids=["few", "exact", "many"])
def conditions(request):
    random = np.random.default_rng(3)

    def wells(count, mean):
        return [np.float32(random.uniform(mean, mean + 4, random.integers(2, 9))).astype(float) for _ in range(count)]

    return {"a": wells(request.param[0], 2), "dmso": wells(request.param[1], 1), "z": wells(3, 1.2)}


def test_replicates_are_wells_and_the_control_is_found(cli, conditions):
    rows = compared(cli, write_wells(cli, conditions), "compare_groups:of=mean_c0,by=condition")
    assert [(row["group"], row["control"]) for row in rows] == [("a", "dmso"), ("z", "dmso")]
    means = {name: [well.mean() for well in wells] for name, wells in conditions.items()}
    for row in rows:
        assert_as_scipy(row, means[row["group"]], means["dmso"])
    least, other = sorted(rows, key=lambda row: float(row["welch_p"]))
    doubled = min(1, 2 * float(least["welch_p"]))
    assert (float(least["welch_p_holm"]), float(other["welch_p_holm"])) == (
        doubled,
        max(doubled, float(other["welch_p"])),
    )


def test_objects_can_be_the_sample(cli, conditions):
    node = "compare_groups:of=mean_c0,by=condition,control=z,on_objects=true"
    row, _ = compared(cli, write_wells(cli, conditions), node)
    assert_as_scipy(row, np.concatenate(conditions["a"]), np.concatenate(conditions["z"]))


def test_counts_take_in_empty_images_and_ties(cli):
    counts = {"control": [0, 1, 3, 3], "treated": [3, 5, 6]}
    words = write_wells(cli, {name: [np.ones(count) for count in wells] for name, wells in counts.items()})
    (row,) = compared(cli, words, "compare_groups:by=condition")
    assert_as_scipy(row, np.divide(counts["treated"], 2), np.divide(counts["control"], 2))


def test_the_share_of_a_class_is_compared(cli):
    words = write_wells(cli, {"control": [[1, 1, 9], [1, 1]], "treated": [[9, 9, 1, 9], [9, 9]]})
    classes = 'compute:name=class,formula=if(mean_c0 > 5, "positive", "negative")'
    (row,) = compared(cli, words, classes, "compare_groups:of=share_class_positive,by=condition")
    assert_as_scipy(row, [0.75, 1], [1 / 3, 0])


def test_one_replicate_gives_an_effect_and_no_p(cli):
    words = write_wells(cli, {"control": [[1, 2, 3]], "treated": [[7, 8, 9]]})
    (row,) = compared(cli, words, "compare_groups:of=mean_c0,by=condition")
    assert (row["n"], row["difference"], row["welch_p"]) == ("1", "6", "NaN")
    assert (
        "no condition “contrl”"
        in cli.call(*words, "-f", "compare_groups:by=condition,control=contrl", "-o", "a.csv").stderr
    )
