"""autoboot.txt, which tells the Pi's bootloader the usual system, and the one to try.

An old Pi 4 may obey the line under [tryboot] at every start, so that names the spare only during a trial.
"""

from moontable.hal.system.kernel_files import read_bytes

from .card import PARTITIONS, Card

LINES = "[all]\ntryboot_a_b=1\nboot_partition={}\n[tryboot]\nboot_partition={}\n"


def point(card: Card, trial: str | None = None) -> None:
    """Makes the running system the usual one. Only one sector changes, since the file keeps its length."""
    file = card.settings / "autoboot.txt"
    lines = LINES.format(PARTITIONS[card.booted], PARTITIONS[trial or card.booted])
    card.put(file, lines.encode().ljust(len(read_bytes(file)), b"\n"))
