"""What the root helper's status means to a parent."""

from moontable import VERSION
from moontable.hal.devices import RootHelper
from moontable.hal.system.root_protocol import News, Order, Status, Storage
from moontable.jobs import Job
from moontable.text.messages import Message

KEPT = Message("The update worked. The table now has version {version}.")
RETURNED = Message("The update to {new} didn't start, so the table went back to {old}. Nothing was lost.")
DAMAGED = Message(
    "The table's storage is damaged, so games and settings are not saved. "
    "Under Help in the parents' corner you can erase it and start afresh."
)
AFRESH = Message("Start afresh")
WHY_AFRESH = Message("The storage is damaged. Erase it, and the table can save again.")
REPAIRED = Message("The table found a fault in its storage at this start, and repaired it.")
NO_ROOT_HELPER = Status(VERSION, on_trial=False, storage=Storage.GOOD, news=News.NONE, news_version="")


class UpdateNews:
    """The news of an update is told until a parent has seen it, and then the root helper forgets it."""

    def __init__(self, root_helper: RootHelper) -> None:
        self._root_helper = root_helper
        self._heard = False

    @property
    def version(self) -> str:
        return self._status.version

    @property
    def storage(self) -> Storage:
        return self._status.storage

    @property
    def problems(self) -> list[Message]:
        problems = [DAMAGED] if self.storage is Storage.DAMAGED else []
        if self._unheard(News.RETURNED):
            problems.insert(0, RETURNED.filled(new=self._status.news_version, old=self.version))
        return problems

    def take_good_news(self) -> Message | None:
        return KEPT.filled(version=self.version) if self._hear(News.KEPT) else None

    def note_problems_seen(self) -> None:
        self._hear(News.RETURNED)

    def report(self) -> list[str]:
        if (status := self._root_helper.status) is None:
            return [f"moontable {self.version}"]
        return [
            f"moontable {status.version}, from the card image",
            f"Storage: {status.storage}",
            f"News of an update: {status.news} {status.news_version}".strip(),
        ]

    @property
    def _status(self) -> Status:
        return self._root_helper.status or NO_ROOT_HELPER

    def _unheard(self, news: News) -> bool:
        return self._status.news is news and not self._heard

    def _hear(self, news: News) -> bool:
        """If the root helper misses this, the news is only told once more, at the next start."""
        if unheard := self._unheard(news):
            self._heard = True
            Job(lambda _: self._root_helper.order(Order.HEARD))
        return unheard
