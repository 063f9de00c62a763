"""The ways past the gate, for tests."""

from moontable.parents.gate import NUMBER_WORDS


def pass_gate(table, pin=None):
    """With no PIN, as anybody who can read would."""
    table.use("gear")
    digits = {str(word): digit for digit, word in NUMBER_WORDS.items()}
    table.type(pin or [digits[word] for word in table.words().replace(",", "").split() if word in digits])


def enter_corner(table, pin=None):
    pass_gate(table, pin)
    if table.scene.name == "language":
        table.use("later")
    assert table.scene.name == "corner"


def press(table, *keys):
    for key in keys:
        table.use(key)
    return table.words()
