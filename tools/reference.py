"""Writes docs/settings.md, and the list of clips in docs/voice.md: `python -m tools.reference`."""

from pathlib import Path

from moontable.games.registry import PROMPTS, SCHEMA
from moontable.settings.layers.overrides_file import FILE_NAME
from moontable.settings.reader import MOST_LINES, MOST_PROBLEMS
from moontable.settings.schema import SEAT_SECTIONS, Setting

PAGE = Path(__file__).parent.parent / "docs" / "settings.md"
VOICE_PAGE = PAGE.with_name("voice.md")
_CLIPS_HEADER = "| Name | English words |\n|---|---|\n"

_INTRODUCTION = """\
# Settings

<!-- Written by `python -m tools.reference`. Edit settings/schema/, a game's options.py or that tool. -->

The settings are in `moontable.txt`. On a Pi it lies on the card's drive that a computer shows: `MOONTABLE`,
or `bootfs` on Raspberry Pi OS. [A USB stick](usb-stick.md) saves taking the card out.
A saved change applies within two seconds, and a change of rules waits for the next game.
Every line is optional. `moontable default-config` prints a fresh file, and `moontable check-config FILE`
lists a file's mistakes.

```ini
[sound]
volume = 40

[time]
bedtime = 19:30   # school nights
```
"""

_CONCLUSION = f"""\
## What the file forgives

| In | These read alike |
|---|---|
| The file | UTF-8, UTF-16 or Windows-1252; any line ending; indents; a title above the first heading |
| Keys | Any letter case; `play_minutes`, `play minutes`, `play-minutes`; `=` or `:` |
| The corner's words | Its labels are keys, and what it shows is a value, in all seven languages whatever \
`language` says: `Play time: 30`, `Spielzeit = 30 Min.`, `Niveau : facile` |
| Headings | A key means the setting of its own section. Under the wrong heading, or under none, it is \
understood too, unless it belongs to a seat |
| Values | Straight or curly quotes; a note after `#`, `;` or `//` (put a name that has these in quotes) |
| Yes and no | `yes`, `on`, `true`, `1`, `ja`, `oui`, `sí`, `tak`, and their opposites |
| Numbers | `2.5`, `2,5`; `60`, `60%`; `17`, `GPIO17` |
| No play | `0`, `never`, `niemals`, `jamais`, `nooit`, `nunca`, `mai`, `nigdy` |
| No limit | `off`, `unlimited`, `no limit`, `aus`, `illimité` |
| Lists | On one line, or going on in the next lines |
| Minutes | `90`, `90 min`, `1.5 h`, `1h30`, `1 uur 30`, `an hour and a half` |
| Times | `19:30`, `19.30`, `19;30`, `19h30`, `19:30 Uhr`, `7:30 pm`, `halb acht abends` |
| Games | `memory, rally`, `memory; rally`, `Memory und Rallye`; `all but rally`, `no rally`, `tous \
sauf rallye` |
| Seats | `1, 3, 4, 6`, `1 3 4 6`, `1; 3; 4 and 6`, `all but 2 and 5`; `1-4`, `1 to 4` |
| Languages | `de`, `de_DE`, `German`, `Deutsch`, `allemand` |
| Time zones | `Europe/Warsaw`, `Warsaw`, `Warszawa`, `Polska` |

## Mistakes

A line is read as it was meant, or it is reported, with its number and what is allowed. All the \
other lines apply.
A fix is suggested only if it is plain what was meant, and if the file would pass with it. No fix switches a
limit off, and no message repeats a PIN.

A mistyped setting has its default, unless it is the `pin` or a *limit*: `games`, or anything in `[time]`. \
Those stay \
as they were. Where a limit's meaning is plain, as below, that counts until the line is mended, but only if \
it is \
stricter than what is in force.

| Mistake | What happens |
|---|---|
| A limit or `pin` is given twice | The stricter line counts. For `games` that is the games in both \
lines, or \
else the shorter list. Of two PINs it is the later. |
| Another key is given twice | Neither line counts, unless they agree. |
| `bedtime = 7:30`, or `10:30` | Unclear, and the evening counts. Write `19:30` or `7:30 pm`, and for the \
morning `07:30` or `10:30 am`. |
| `play_minutes = 1.30`, or `1:30` | Unclear, and 90 counts. |
| `play_minuts = 30`, or `Play time 30` | 30 counts. |
| `games = memory, chess` | The unknown word is named, and memory counts. |
| `bedtime = 19:30; weekends 20:30` | Each needs a line of its own, and 19:30 counts. |
| `play_minutes = 0`, `1,000` or `+30` | Each can be read in two ways, so the line sets nothing. |
| `day_minutes = none`, `no`, `keine` or `nie` | No play, or no limit? The line sets nothing. Write `0` or \
`off`. |
| `bedtime = 20:30 on Fridays` | It isn't understood whole, so the line sets nothing. |
| `zone = Cordoba` | Several places have that name, so write the whole one. |
| `seats = 4` | It may be a count or a seat, so it is reported, and the table has all six. |
| A bedtime equals `wake` | `wake` goes back to 07:00. If the bedtime is 07:00, it is dropped. |
| Two things are on one pin or USB button | The one that left its default goes back to it; if both did, the \
later line. Swapping two pins is fine. |
| `button_pin = 29` | That is a place on the header, and the message gives its GPIO number. |
| The file is RTF, a Word document, or over 1 MiB | None of it is read. |
| There is a `moontable.txt.txt` or `moontable.rtf` | That copy is reported, and not read. |
| There are {MOST_PROBLEMS} mistakes, or {MOST_LINES} lines besides notes | Reading stops, and says so. |

If the file is missing, empty, cut short or unreadable, the table says so and keeps what it last read, \
across restarts.

## Notes

`check-config` and a stick's Load show these. A note is no mistake. It changes neither the command's status \
nor its output, and raises no warning \
sign on the table.

| When | It says |
|---|---|
| The file limits play, and has no `pin` | That only the card can then loosen the limits |
| A button, a lamp or the die is on GPIO 4 or 18 to 21, 2 or 3, or 11 | The amplifier, the battery clock or \
the off button needs that pin |
| Play is limited to less than five minutes | How to write hours |
| A bedtime is at most six hours after `wake`, or three before it | When the table is awake |
| A setting stands in a note after ` ;` | That it needs a line of its own |
| A title has a figure in it, a game, or a word about limits | That the line sets nothing |

## The file and the parents' corner

The corner has every setting that is not marked "For the builder", and [a USB stick](usb-stick.md) can bring
any but `charge_clock_battery`. For each setting, the change that the table saw last wins. An edit made while
the table was off is seen at the next start. The table compares values, never dates.
The exception is [who can loosen a limit](limits.md#who-can-loosen-a-limit).

- Saving the file without changing a value leaves the corner's change alone. So does a mistake on that line.
- Deleting a line is a change back to its default, unless the file has a mistake, or no setting that stood \
below it is
  left. A file that was cut short looks the same, so the table keeps the value, and asks for a line again.
- So does a limit on a last line with no Enter after it, if it may be the beginning of a longer one.
- `pin = reset` wipes a PIN from the corner or a stick, once each time it appears in the file. A PIN chosen
  afterwards holds, even if the line goes back to `none`.

The table never writes to the card's `moontable.txt`. The corner's changes and a stick's, the PIN among them,
are plain text in `{FILE_NAME}` in the state folder, with a checksum. A damaged one is renamed to \
`{FILE_NAME}.damaged-1`, and
one in a newer format is left untouched. An entry that only a later release can read is kept, and the others
apply. The limits and the PIN have [a second copy](limits.md#what-is-stored). Any other change that can't \
be saved lasts
until the table is switched off, and the warning sign says so.
"""


def page() -> str:
    parts = [_INTRODUCTION]
    for heading, section in SCHEMA.sections.items():
        if heading == SEAT_SECTIONS[0]:
            parts.append(
                _section(f"`[{SEAT_SECTIONS[0]}]` to `[{SEAT_SECTIONS[-1]}]`", list(section.values()))
            )
        elif heading not in SEAT_SECTIONS:
            parts.append(_section(f"`[{heading}]`", list(section.values())))
    return "\n".join([*parts, _CONCLUSION])


def voice_page() -> str:
    """The page as it is, with a fresh table at its end."""
    before = VOICE_PAGE.read_text(encoding="utf-8").partition(_CLIPS_HEADER)[0]
    return before + _CLIPS_HEADER + "".join(f"| `{name}` | {words} |\n" for name, words in PROMPTS.items())


def _section(title: str, settings: list[Setting]) -> str:
    rows = (
        f"| `{row.key}` | {row.label or ''} | {_default(row)} | {row.kind.allowed()} | {row.explanation} |\n"
        for row in settings
    )
    header = "| Key | In the corner | Default | Allowed | Meaning |\n|---|---|---|---|---|\n"
    return f"## {title}\n\n{header}" + "".join(rows)


def _default(setting: Setting) -> str:
    """One value, or each seat's in turn where they differ."""
    alike = (
        [SCHEMA.sections[seat][setting.key] for seat in SEAT_SECTIONS]
        if setting.section in SEAT_SECTIONS
        else [setting]
    )
    return ", ".join(dict.fromkeys(f"`{row.kind.spell(row.default)}`" for row in alike))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
    VOICE_PAGE.write_text(voice_page(), encoding="utf-8")
