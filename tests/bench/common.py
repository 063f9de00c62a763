"""What the benchmarks share. It imports none of the table, since a timed start imports it first."""

from typing import NamedTuple

SIZE = (1920, 1080)


class Row(NamedTuple):
    """One line of the table of figures."""

    what: str
    target: str  # empty for a figure that is only for information
    figure: str
    met: bool = True


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def spy(owner, name, after):
    """Has `after` called with the answer and the arguments of each call of that method."""
    real = getattr(owner, name)

    def watched(*arguments, **options):
        answer = real(*arguments, **options)
        after(answer, *arguments)
        return answer

    setattr(owner, name, watched)
