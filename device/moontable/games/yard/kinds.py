"""The kinds of machine. Each is drawn from above, with its front to the right."""

from functools import lru_cache
from itertools import cycle, islice
from typing import NamedTuple

from moontable.rules.yard import Machine


class MachineKind(NamedTuple):
    """What a machine looks and sounds like. The rules know only its length."""

    name: str
    length: int
    cab: float  # how far ahead of its middle the face is
    noise: str

    @property
    def art(self) -> str:
        return f"yard/machine-{self.name}"


LORRY = MachineKind("lorry", 2, 84, "site-lorry")
KINDS = (
    MachineKind("digger", 2, -52, "site-digger"),
    MachineKind("roller", 2, -44, "yard-roller"),
    MachineKind("forklift", 2, -58, "yard-forklift"),
    MachineKind("tractor", 2, -72, "yard-tractor"),
    MachineKind("dumper", 2, -78, "yard-dumper"),
    MachineKind("bulldozer", 2, -54, "yard-bulldozer"),
    MachineKind("sweeper", 2, 34, "yard-sweeper"),
    MachineKind("mixer", 3, 158, "site-mixer"),
    MachineKind("crane", 3, -128, "site-crane"),
    MachineKind("tanker", 3, 158, "yard-tanker"),
    MachineKind("logger", 3, 158, "yard-logger"),
)


@lru_cache(maxsize=2)
def kinds_of(machines: tuple[Machine, ...]) -> list[MachineKind]:
    """As many different ones as there are. Which come first depends on the puzzle."""
    first = sum(machine.lane for machine in machines)
    queues = {n: islice(cycle([kind for kind in KINDS if kind.length == n]), first, None) for n in (2, 3)}
    return [LORRY, *(next(queues[machine.length]) for machine in machines[1:])]
