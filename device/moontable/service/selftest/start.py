"""Times the start, from the kernel's and from the program's, to the first frame."""

import os
from pathlib import Path

from moontable.hal.system.kernel_files import read_text

# In the service's runtime folder, which outlives a restart but not a boot.
BOOT_FIGURE = "boot-figure"
LATEST_BOOT_SECONDS = 300  # a program that begins later than this was started by hand


class StartTimer:
    """Only the service's first start after a boot says how long that boot took."""

    def __init__(self, runtime_dir: Path | None, proc: Path = Path("/proc")) -> None:
        self.lines: list[str] = []
        self._runtime_dir, self._proc = runtime_dir, proc

    def note_frame(self) -> None:
        if not self.lines:
            self.lines = self._measure()

    def _measure(self) -> list[str]:
        try:
            now = float(read_text(self._proc / "uptime").split()[0])
            # The 22nd field. The second is the program's name, in brackets, and may have spaces.
            ticks = int(read_text(self._proc / "self/stat").rpartition(")")[2].split()[19])
        except (IndexError, ValueError):
            return ["Not measured: this system doesn't say when a program began."]
        began = ticks / os.sysconf("SC_CLK_TCK")
        first = self._runtime_dir and read_text(self._runtime_dir / BOOT_FIGURE)
        return [
            f"Kernel's start to first frame: {first or self._boot(began, now)}",
            f"Program's start to first frame: {now - began:,.2f} s" + (", in a restart" if first else ""),
            "The firmware's time before the kernel is in neither. Any wait for a screen is in both.",
        ]

    def _boot(self, began: float, now: float) -> str:
        if self._runtime_dir is None:
            return "not measured, since this is not the table's service"
        if began > LATEST_BOOT_SECONDS:
            figure = f"not measured, since the table was first started {began / 60:,.0f} min after the kernel"
        else:
            figure = f"{now:,.2f} s, of which {began:,.2f} s before the program began"
        try:
            (self._runtime_dir / BOOT_FIGURE).write_text(figure)
        except OSError:
            return "not measured, since a boot can't be told from a restart"
        return figure
