"""What Reticle raises and warns of. Each message names the file or parameter, the cause and the remedy."""

import inspect
import warnings
from collections.abc import Iterable


class Error(Exception):
    pass


class UsageError(Error, ValueError):
    """The graph, a parameter or an argument is wrong."""


class InputError(Error, OSError):
    pass


class OutputError(Error, OSError):
    pass


class DeviceError(Error, RuntimeError):
    pass


# In the other order, the class could not be made anew by its __new__, as Dask does with what a worker raises.
class BudgetError(MemoryError, Error):
    """A node needs more at once than `memory` allows, or than there is."""


class ReticleWarning(UserWarning):
    pass


def warn_of(messages: Iterable[str]) -> None:
    """As from the line that has called into the package."""
    level, frame = 1, inspect.currentframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    for message in messages:
        warnings.warn(message, ReticleWarning, stacklevel=level)
