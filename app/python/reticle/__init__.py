"""Filters scientific images and volumes of any size, on the GPU or the CPU."""

from reticle import _core, filters
from reticle.errors import BudgetError, DeviceError, Error, InputError, OutputError, ReticleWarning, UsageError
from reticle.files import read, write
from reticle.graph import Graph, Table
from reticle.image import Image
from reticle.report import BatchError, Report

__all__ = [
    "BatchError",
    "BudgetError",
    "DeviceError",
    "Error",
    "Graph",
    "Image",
    "InputError",
    "OutputError",
    "Report",
    "ReticleWarning",
    "Table",
    "UsageError",
    "devices",
    "filters",
    "read",
    "write",
]
__version__ = _core.version


def devices() -> list[str]:
    """Those that `device` can name, such as `cuda:0` and `cpu`. The first is what `auto` picks."""
    return _core.devices()
