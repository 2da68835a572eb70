"""Python ends at once on SIGTERM, which is how a cluster's scheduler stops a job."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class _Terminated(BaseException):
    pass


def _interrupt(*_: object) -> None:
    raise _Terminated


@contextmanager
def tidy_termination() -> Iterator[None]:
    """Lets the work remove its unfinished files before the signal ends the program. A handler of the user's stays."""
    if threading.current_thread() is not threading.main_thread() or signal.getsignal(signal.SIGTERM) != signal.SIG_DFL:
        yield
        return
    signal.signal(signal.SIGTERM, _interrupt)
    try:
        yield
    except _Terminated:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTERM)
        raise
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
