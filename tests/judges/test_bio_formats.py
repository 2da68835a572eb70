"""Converting by an outside program, for which a script stands in."""

import os
import sys

import numpy as np
import pytest
from numpy.testing import assert_array_equal

STAND_IN = """
import sys, numpy, tifffile
print(*sys.argv[1:], file=open("calls", "a"))
if "bad" in open(sys.argv[-2]).read():
    print("loci.formats.FormatException: no such pixels")
    sys.exit(1)
print("Series 0: converted 1/2 planes (50%)")
tifffile.imwrite(sys.argv[-1], numpy.eye(5, dtype="u1"), ome=True)
"""


@pytest.fixture
def calls(cli, monkeypatch):
    (cli.folder / cli.put("bin/bfconvert", f"#!{sys.executable}{STAND_IN}".encode())).chmod(0o755)
    monkeypatch.setenv("PATH", f"{cli.folder / 'bin'}:{os.environ['PATH']}")
    monkeypatch.setenv("XDG_CACHE_HOME", str(cli.folder / "cache"))
    monkeypatch.delenv("RETICLE_BIO_FORMATS", raising=False)
    cli.put("calls", b"")
    return lambda: (cli.folder / "calls").read_text().splitlines()


def test_it_runs_only_when_asked_and_once(cli, calls):
    name = cli.put("100% a.zvi", b"a maker's own")
    assert "--bio-formats" in cli.refusal("info", name) and calls() == []
    for _ in range(2):
        assert_array_equal(cli.image(name, options=["--bio-formats"]), np.eye(5))
    cli.image(np.eye(3, dtype=np.uint8), options=["--bio-formats"])
    assert len(calls()) == 1 and calls()[0].startswith("-no-upgrade ")
    cli.put(name, b"another state of it")
    cli.info(name, "--bio-formats")
    assert len(calls()) == 2


def test_a_batch_names_the_files_as_they_were_given(cli, calls):
    names = [cli.put(name, b"of no format") for name in ("a.xyz", "b.xyz")]
    assert cli.call(*names, "--bio-formats", "-f", "label", "-f", "measure", "-o", "all.csv").returncode == 0
    assert [row["file"] for row in cli.rows("all.csv")] == names and len(calls()) == 2


def test_a_failure_is_told_and_leaves_nothing(cli, calls):
    assert "no such pixels" in cli.refusal("info", cli.put("a.zvi", b"bad"), "--bio-formats")
    assert len(calls()) == 1 and not [path for path in (cli.folder / "cache").rglob("*") if path.is_file()]


def test_it_is_missed_by_name(cli, monkeypatch):
    monkeypatch.setenv("PATH", str(cli.folder))
    monkeypatch.delenv("RETICLE_BIO_FORMATS", raising=False)
    assert "RETICLE_BIO_FORMATS" in cli.refusal("info", cli.put("a.zvi", b"a maker's own"), "--bio-formats")
