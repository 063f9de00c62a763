"""However a file is typed or saved, it reads as the clean one does."""

import codecs
import datetime
import re

import pytest

from moontable.games.registry import SCHEMA
from moontable.settings import as_json

CLEAN = """\
# Réglages de la fée
[table]
language = de
games = memory, rally
pin = 0123
[time]
play_minutes = 45
bedtime = 19:30
[rally]
claim_seconds = 2.5
mist = no
[seat2]
little = yes
"""


def each_pair(template):
    return re.sub(r"(?m)^(\w+) = (.*)$", template, CLEAN)


FORMS = {
    "clean": CLEAN,
    "bom": CLEAN.encode("utf-8-sig"),
    "bom before a heading": CLEAN.split("\n", 1)[1].encode("utf-8-sig"),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "utf-16 big-endian with no mark": CLEAN.encode("utf-16-be"),
    "windows-1252": each_pair("\\1\xa0= “\\2”").encode("cp1252"),
    "a note in another encoding": CLEAN.encode() + "# é".encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "line separators": CLEAN.replace("\n", "\u2028"),
    "dos end of file": CLEAN + "\x1a",
    "upper case": CLEAN.upper(),
    "spaces in keys": CLEAN.replace("_", " ").replace("seat2", " Seat 2 "),
    "hyphens in keys": CLEAN.replace("_", "-"),
    "dashes in keys": CLEAN.replace("_", "–"),
    "colons": each_pair(r"\1: \2"),
    "full stops": each_pair(r"\1 = \2."),
    "tight": each_pair(r"\1=\2#note"),
    "quotes": each_pair(r'"\1" = "\2"'),
    "german quotes": each_pair(r"\1 = „\2“ # it's so"),
    "french quotes": each_pair("\\1 = «\xa0\\2\xa0»"),
    "invisible characters": each_pair("\u200b\\1 = \\2\u200e"),
    "full-width signs": each_pair(r"\1 ＝ \2"),
    "indented": each_pair(r"\t  \1 = \2"),
    "notes": each_pair(r"\1 = \2  ; was: a = b").replace("]", "] # [sound]"),
    "tight notes": each_pair(r"\1 = \2; for now"),
    "slashed notes": each_pair(r"\1 = \2 // for now"),
    "title": "Games table settings\n====\nOwner: the Smiths\n=== Moontable ===\n" + CLEAN,
    "title in brackets": "[Moontable settings]\n" + CLEAN,
    "wrong headings": CLEAN.replace("[time]", "[sound]").replace("[table]", ""),
    "a lost bracket": CLEAN.replace("]", ""),
    "no brackets": CLEAN.replace("[", "").replace("]", ":"),
    "heading and setting on one line": CLEAN.replace("]\n", "] "),
    "long notes": each_pair(r"\1 = \2 # " + "so " * 500),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_form_of_the_file(reading_of, form):
    reading = reading_of(FORMS[form])
    settings = reading.settings
    assert reading.problems == ()
    assert (settings.table.language, settings.table.pin) == ("de", "0123")
    assert settings.table.games == ("memory", "rally")
    assert (settings.time.play_minutes, settings.time.bedtime) == (45, datetime.time(19, 30))
    rally = settings.game_options["rally"]
    assert (rally.claim_seconds, rally.mist) == (2.5, False)
    assert [seat.little for seat in settings.seats] == [False, True, False, False, False, False]


SPELLINGS = [
    ("table", "calm", True, "yes|On|TRUE|1|ja|oui|sí|Sì|si|tak"),
    ("sound", "voice", False, "no|off|false|0|Nein|non|nee|nie"),
    ("table", "language", "de", "de|de_DE|de-AT|de_DE.UTF-8|German|deutsch|Deutsch (Schweiz)"),
    ("table", "language", "fr", "Français|francais|Franc\u0327ais|French"),
    (
        "table",
        "games",
        ["warmup", "rally"],
        "rally, warm-up|Warm up and rally|rally;warmup|['rally', 'warmup']",
    ),
    ("table", "games", ["memory"], "memory; the rest is too hard|memory, memory,"),
    ("table", "pin", None, "none|off|reset|RESET"),
    ("table", "pin", "0000", "0000|'0000'"),
    ("sound", "volume", 35, "35|35%|35 %|035|+35|35.0|35,00|35 percent|３５"),
    ("sound", "device", "Ben's USB #2; left", '"Ben\'s USB #2; left" # new'),
    ("sound", "device", "plughw:CARD=Device,DEV=0", "plughw:CARD=Device,DEV=0"),
    ("sound", "device", "µDAC™ – 2", "µDAC™ – 2"),
    ("sound", "device", "C-Media Inc.", "C-Media Inc."),
    ("screen", "rotate", 90, "90|90°|90 degrees|90.0"),
    ("screen", "inches", 21.5, '21.5|21,5|21.5"|21.5″|21,5 Zoll|21.5 in.'),
    ("screen", "sleep_minutes", None, "off|never|no|aus"),
    ("time", "play_minutes", 90, "90|90 min|90min.|90 Minuten|1.5 h|1,5 hours"),
    ("time", "bedtime", "19:30", "19:30|19.30|7:30 pm|7.30PM|7:30 p.m.|19h30|1930|19:30 Uhr|19:30:00"),
    ("time", "bedtime", "19:00", "19|7 pm|19h|19 Uhr"),
    ("time", "bedtime", "00:00", "24:00|0:00|12 am"),
    ("time", "bedtime", "12:15", "12:15|12:15 pm"),
    ("time", "wake", "06:30", "6:30|06.30|6:30 am|630"),
    ("rally", "head_start", 0.5, "0.5|,5|0,5 s"),
    ("seat3", "lamp_pin", 4, "4|GPIO4|BCM 4"),
    ("seat3", "lamp_pin", None, "none|off"),
    ("hardware", "gpio", "rpigpio", "rpigpio|RPi.GPIO"),
    ("hardware", "gpio", None, "off|no"),
    (
        "hardware",
        "die_pins",
        [26, 16, 13, 12],
        "26 16 13 12|[26,16,13,12]|26; 16; 13; 12|GPIO 26, 16, 13, 12",
    ),
]


@pytest.mark.parametrize(("section", "key", "value", "spellings"), SPELLINGS)
def test_spellings_of_a_value(reading_of, section, key, value, spellings):
    for typed in spellings.split("|"):
        reading = reading_of(f"[{section}]\n{key} = {typed}\n")
        assert (as_json(SCHEMA, reading.settings)[section][key], reading.problems) == (value, ()), typed
