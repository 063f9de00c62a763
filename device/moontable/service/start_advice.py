"""What a parent reads on the SD card when the table can't start. Nobody may have chosen a language yet."""

from collections.abc import Sequence

from moontable.text.messages import LANGUAGES, Message

NO_SCREEN = Message(
    "The table found no screen. Check the screen's cables and its power, "
    "and then switch the table off and on."
)
OLD_FOR_ITS_SCREEN = Message(
    "This Pi's bootloader may be too old to find a Touch Display 2. Renew it with Raspberry Pi Imager "
    "(Misc utility images, Bootloader) and a spare card, never the table's."
)
STOPS = Message(
    "The table could not start. Try it again with the Pi's official power supply, and with no USB stick. "
    "If that doesn't help, give this file to whoever made the card. "
    "Writing the card anew would erase its stars."
)


def advice(tips: Sequence[Message], facts: Sequence[str] = ()) -> bytes:
    """In every language, and then the facts, for whoever is asked to help. Any Notepad can show it."""
    lines = []
    for code, language in LANGUAGES.items():
        lines += [f"{language}: {' '.join(tip.text(code) for tip in tips)}", ""]
    return "".join(f"{line}\r\n" for line in [*lines, *facts]).encode("utf-8-sig")
