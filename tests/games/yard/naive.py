"""A second solver, which pushes letters about in the layout, and shares nothing with the rules' own."""


def slides(layout):
    """Every layout that one move makes."""
    for letter in sorted(set(layout) - {"."}):
        own = [divmod(square, 6) for square, each in enumerate(layout) if each == letter]
        lifted = layout.replace(letter, ".")
        for down, right in [(0, 1), (0, -1)] if own[0][0] == own[1][0] else [(1, 0), (-1, 0)]:
            for far in range(1, 5):
                there = [(row + down * far, column + right * far) for row, column in own]
                if not all(0 <= r < 6 and 0 <= c < 6 and lifted[r * 6 + c] == "." for r, c in there):
                    break
                after = list(lifted)
                for row, column in there:
                    after[row * 6 + column] = letter
                yield "".join(after)


def rings(layout):
    """The layouts that are no moves away, then one, and so on."""
    ring, seen = {layout}, set()
    while ring:
        yield ring
        seen |= ring
        ring = {after for each in ring for after in slides(each)} - seen


def fewest(layout):
    """None if there is no way out."""
    return next((n for n, ring in enumerate(rings(layout)) if any(each[17] == "A" for each in ring)), None)


def with_one_less(layout):
    return [layout.replace(letter, ".") for letter in sorted(set(layout) - {".", "A"})]


def machines(layout):
    """Each one's lane and length. Sliding changes neither, and the letters don't count."""
    found = []
    for letter in set(layout) - {"."}:
        row, column = divmod(layout.index(letter), 6)
        lane = ("row", row) if letter * 2 in layout else ("column", column)
        found.append((lane, layout.count(letter)))
    return tuple(sorted(found))
