"""Tells a title, at the top of a file, from a try at a setting."""

import re
from enum import Enum, auto

from moontable.settings import keys, words
from moontable.settings.kinds import DeviceName
from moontable.settings.lines import KeyValue, Prose
from moontable.settings.schema import Schema, Setting
from moontable.settings.words import any_of, phrases

# A line with one of these in it, and a figure, is about a limit whatever its other words.
_ABOUT_LIMITS = (
    r"\b(?:play(?:ing)?|bed|sleep|limit[a-z]*|max(?:im[a-z]+)?|daily|spielen|bett|schlafen|temps|lit|coucher"
    r"|dodo|spelen|slapen|tiempo|cama|dormir|acostarse|tempo|letto|nanna|czas|spanie|spac|week-?ends?"
    r"|wochenende|fin de semana|fine settimana|[a-z]*(?:time|zeit|tijd))\b"
)
_DATES = r"[0-9]{1,4}[./-][0-9]{1,2}[./-][0-9]{2,4}(?:[ t,]+[0-9:]{4,8})?|(?<![0-9])20[2-9][0-9](?![0-9])"
_LENGTH = rf"[0-9] ?{any_of((words.MINUTE_WORDS | words.HOUR_WORDS) - phrases('m u'))}(?![a-z])"


class Verdict(Enum):
    """What a line above the settings is."""

    TITLE = auto()
    DOUBTFUL = auto()  # passed over as a title, with a note that says so
    SETTING = auto()


def is_about_limits(text: str) -> bool:
    return bool(re.search(_ABOUT_LIMITS, words.plain(text)))


def judge(schema: Schema, piece: KeyValue | Prose) -> Verdict:
    if isinstance(piece, KeyValue) and piece.separator == "=":
        return Verdict.SETTING if any(map(str.isalnum, piece.key)) else Verdict.TITLE
    if isinstance(piece, KeyValue) and (verdict := _judge_pair(schema, piece)):
        return verdict
    setting, rest = keys.split(schema, piece.text, None)
    if setting and not isinstance(setting.kind, DeviceName) and _fits(setting, rest.lstrip("-–—> ")):
        return Verdict.SETTING
    text = re.sub(_DATES, "", words.plain(piece.text))
    has_figure, has_cue = re.search("[0-9]", text), is_about_limits(text)
    if re.search(_LENGTH, text) or (has_figure and has_cue):
        return Verdict.SETTING
    return Verdict.DOUBTFUL if has_figure or has_cue else Verdict.TITLE


def _judge_pair(schema: Schema, pair: KeyValue) -> Verdict | None:
    """`name: value`. None if the name says nothing."""
    named = keys.find(schema, pair.key, None)
    if schema.find(pair.key) or (named and named.section == "time"):
        return Verdict.SETTING
    # A label may be an everyday word, as in `Spiele: Familie Müller`.
    if setting := named or keys.find_mistyped(schema, pair.key, None):
        return Verdict.SETTING if _fits(setting, pair.value) else Verdict.DOUBTFUL
    kinds = (schema.sections["time"][key].kind for key in ("rest_minutes", "wake"))
    is_meant = is_about_limits(pair.key) and any(kind.accepts(pair.value) for kind in kinds)
    return Verdict.SETTING if is_meant else None


def _fits(setting: Setting, typed: str) -> bool:
    kind = setting.kind
    typed = kind.trim(typed)
    return kind.accepts(typed) or bool(kind.salvage(typed)) or re.sub(_DATES, "", typed)[:1].isdigit()
