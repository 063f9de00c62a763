"""What the self-test has timed, as lines for the report, and where those wait for a stick."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from moontable.durable import ReservedFile
from moontable.service.selftest.start import StartTimer

FILE = "self-test.txt"
FEWEST_FOR_P99 = 101  # of fewer, it would only be the worst again


@dataclass
class Timings:
    """In seconds."""

    gaps: list[float] = field(default_factory=list)  # from each frame to the next
    work: list[float] = field(default_factory=list)  # of each frame, until it is handed to the screen
    to_lamp: list[float] = field(default_factory=list)
    sources: set[str] = field(default_factory=set)  # of the presses, and of their times

    def lines(self, screen: str, has_lamps: bool) -> list[str]:
        return [f"Screen: {screen}", *self._frames(), *self._presses(has_lamps)]

    def _frames(self) -> list[str]:
        if not self.gaps:
            return ["Frames: not measured, since none were drawn"]
        count, seconds = len(self.gaps), sum(self.gaps)
        return [
            f"Frames of a busy picture: {count:,} in {seconds:,.1f} s, or {count / seconds:,.1f} a second",
            f"Frame to frame: {_spread(self.gaps)}",
            f"Work on a frame, until the screen takes it: {_spread(self.work)}",
        ]

    def _presses(self, has_lamps: bool) -> list[str]:
        if not has_lamps:
            return ["Press to lamp: not measured, since the table has no working lamps"]
        if not self.to_lamp:
            return ["Press to lamp: not measured, since no button with a lamp was pressed"]
        return [
            f"Press to lamp: {_spread(self.to_lamp)}",
            f"Presses: {len(self.to_lamp):,}, on {', and on '.join(sorted(self.sources))}",
        ]


class Figures:
    """This start's, and the last self-test's. Those outlast a restart, so they name their version."""

    def __init__(self, start: StartTimer, state_dir: Path | None, version: Callable[[], str]) -> None:
        self.start, self._version = start, version
        self._file = ReservedFile(state_dir / FILE) if state_dir else None
        self._latest = ""  # in case the file can't be written

    def keep(self, lines: Sequence[str]) -> None:
        self._latest = "\n".join([f"Measured by moontable {self._version()}", *lines])
        if self._file:
            self._file.write(self._latest.encode())

    def sections(self) -> dict[str, list[str]]:
        stored = self._file.read() if self._file else None
        latest = self._latest or (stored or b"").decode(errors="replace").strip()
        return {
            "The start": self.start.lines or ["Not measured: no frame has been drawn."],
            "The last self-test": latest.splitlines() or ["None has been run to its end."],
        }


def _spread(seconds: Sequence[float]) -> str:
    """Ranked as the benchmarks do it."""
    ranked, count = sorted(seconds), len(seconds)
    places = {"median": count // 2, "p99": int(count * 0.99), "worst": count - 1}
    if count < FEWEST_FOR_P99:
        del places["p99"]
    return ", ".join(f"{name} {ranked[place] * 1000:,.1f} ms" for name, place in places.items())
