"""What the table and the SD card's root helper say to each other. A table from the .deb has none.

The root helper owns the SD card's partitions. Before the table starts, it writes a `Status`
to `STATUS`. Each connection to `SOCKET` carries one line of JSON, `[order]` or `[order, text]`. The answer is
lines of JSON: any number of `{"progress": 0.4}`, and then `{"done": text}` or `{"refused": refusal}`.
"""

from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

STATUS = Path("/run/moontable-card/status.json")
SOCKET = STATUS.with_name("socket")
UPDATE_ENDING = ".raucb"
LIMITS_COPY = "limits-copy.dat"  # beside moontable.txt


class Order(StrEnum):
    """`LOOK` and `INSTALL` name a file at the top of the stick, which the table must have open."""

    LOOK = auto()  # checks an update's signature, and answers with its version
    INSTALL = auto()  # writes it to the spare system, and answers with its version
    TRY = auto()  # restarts into the system that was just installed, for one start only
    KEEP = auto()  # makes the system on trial the usual one, and its copy of the family's things the real one
    GIVE_UP = auto()  # ends a trial at once, by restarting into the old system
    HEARD = auto()  # a parent has read the news of an update
    FORMAT = auto()  # empties a damaged data partition, and restarts
    COPY_LIMITS = auto()  # writes its text to `LIMITS_COPY`


class Refusal(StrEnum):
    BROKEN = auto()  # the file is cut short, damaged, or no update at all
    STRANGER = auto()  # it is signed, but not by whoever made this SD card
    OTHER_BOARD = auto()  # it is for an SD card with another kernel
    OLD_BOOTLOADER = auto()  # this Pi could not try it safely
    NOT_NOW = auto()  # such as an update during a trial or with damaged storage, or formatting good storage
    FAILED = auto()  # the stick or the SD card could not be read or written


class Storage(StrEnum):
    GOOD = auto()
    REPAIRED = auto()  # at this start, and by more than replaying its journal
    DAMAGED = auto()  # the state folder is empty and read-only


class News(StrEnum):
    """What became of the latest update, until a parent has heard."""

    NONE = auto()
    KEPT = auto()
    RETURNED = auto()  # it did not come up, so this is the old system


class Status(NamedTuple):
    """`STATUS` holds its fields as a JSON object. The root helper rewrites it after `KEEP` and `HEARD`."""

    version: str
    on_trial: bool
    storage: Storage
    news: News
    news_version: str  # of the update that the news is about
