"""The package is found on PYTHONPATH, or as installed."""

import os

import numpy as np
import pytest
import reticle
from scipy import ndimage as ndi


@pytest.fixture(params=["cpu", "cuda"])
def device(request):
    if request.param == "cuda" and reticle.devices() == ["cpu"] and not os.environ.get("RETICLE_REQUIRE_GPU"):
        pytest.skip("There is no CUDA device.")
    return request.param


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def blotches():
    def make(shape, seed=0):
        smooth = ndi.gaussian_filter(np.random.default_rng(seed).normal(size=shape), 2)
        return (20000 + 3000 * smooth / smooth.std()).astype(np.uint16)

    return make
