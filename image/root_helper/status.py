"""What the table is told about the card, and the note of an update that its news comes from."""

import json
from pathlib import Path

from moontable.durable import replacing
from moontable.hal.system.root_protocol import News, Status, Storage

from .card import Card


def publish(card: Card, storage: Storage) -> None:
    status = Status(card.version, card.on_trial, storage, *news(card))
    with replacing(card.status) as draft:
        draft.write_text(json.dumps(status._asdict()))
        draft.chmod(0o644)


def published_storage(card: Card) -> Storage:
    return Storage(json.loads(card.status.read_text())["storage"])


def note_update(card: Card, version: str) -> None:
    with replacing(_note(card)) as draft:
        draft.write_text(json.dumps({"system": card.other, "version": version}))


def forget_update(card: Card) -> None:
    _note(card).unlink(missing_ok=True)
    card.run("sync", card.data)  # or a power cut would bring the news back


def news(card: Card) -> tuple[News, str]:
    """No outcome is stored, so none can be wrong after a power cut: it is a matter of which system runs."""
    try:
        note = json.loads(_note(card).read_text())
        news = News.KEPT if note["system"] == card.booted else News.RETURNED
        return (News.NONE, "") if card.on_trial else (news, str(note["version"]))
    except (OSError, ValueError, LookupError, TypeError):
        return News.NONE, ""


def _note(card: Card) -> Path:
    return card.data / "update.json"
