"""What has become of a batch's inputs."""

from dataclasses import dataclass, field

from reticle import _core
from reticle.errors import Error, warn_of


@dataclass
class Report:
    done: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    """Those that were finished before."""
    failed: dict[str, str] = field(default_factory=dict)
    """With the reasons."""


class BatchError(Error):
    """Some inputs have failed, and the others are finished."""

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report = report

    def __str__(self) -> str:
        failures = [_naming(name, reason) for name, reason in self.report.failed.items()]
        count = len(failures) + len(self.report.done) + len(self.report.kept)
        return "\n".join([f"{len(failures)} of {count} inputs failed.", *failures[:10]])


def _naming(name: str, message: str) -> str:
    return message if name in message else f"{name}: {message}"


def report_of(files: _core.Files) -> Report:
    """Raises BatchError if any has failed."""
    report = Report()
    warn_of(files.notes())
    for name, state, failure, warnings in files.outcomes():
        warn_of(_naming(name, warning) for warning in warnings)
        if state == "failed":
            report.failed[name] = failure
        else:
            (report.done if state == "done" else report.kept).append(name)
    if report.failed:
        raise BatchError(report)
    return report
