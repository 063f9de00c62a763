"""The first start of an update. What is stored is only a copy until the update is kept, so nobody plays."""

import logging
import math
from collections.abc import Collection

from moontable.hal.devices import RootHelper, RootHelperError
from moontable.hal.system.root_protocol import Order
from moontable.jobs import Job, Progress
from moontable.settings import LiveSettings
from moontable.store import Store

log = logging.getLogger(__name__)

TRIAL_SECONDS = 20.0  # from the home screen's first frame
LAST_WORD_SECONDS = 2.0
TRIALS = "update trials"


class UpdateTrial:
    """Tells the root helper to keep the update once the table has shown that it works, or to give it up."""

    def __init__(self, root_helper: RootHelper, store: Store, live: LiveSettings) -> None:
        self._root_helper, self._store, self._live = root_helper, store, live
        self.on = self._is_on_trial
        self._drawn_at = math.inf
        self._keeping: Job[str | None] | None = None
        self._giving_up: Job[str] | None = None
        if self.on:
            log.info("An update is on trial")
            # The store is migrated at its first write, which must not wait for the first move.
            before = store.recall(TRIALS)
            store.remember(TRIALS, before + 1 if isinstance(before, int) else 1)

    @property
    def given_up(self) -> bool:
        return self._giving_up is not None

    def share_done(self, now: float) -> float:
        return min(max((now - self._drawn_at) / TRIAL_SECONDS, 0.0), 1.0)

    def note_frame(self, now: float, left_out: Collection[str]) -> None:
        self._drawn_at = min(self._drawn_at, now)
        if self.on and left_out and self._keeping is None:
            self._give_up(f"a picture could not be loaded ({min(left_out)})")

    def check(self, now: float) -> None:
        """Once a second, for as long as it is `on`."""
        if self._keeping is None:
            if why := self._flaw():
                self._give_up(why)
            elif self.share_done(now) == 1 and not self.given_up:
                self._keeping = Job(self._keep)
        elif not self._keeping.running:
            self._root_helper.look_again()  # a root helper that gave no answer may have kept it all the same
            if (why := self._keeping.result()) and self._is_on_trial:
                self._give_up(why)
            else:
                log.info("The update is kept")
                self.on = False

    def note_error(self, error: Exception) -> None:
        """The process may be about to end, so this waits a moment for the order to go out."""
        if self.on:
            self._give_up(f"the home screen raised {error!r}").wait(LAST_WORD_SECONDS)

    @property
    def _is_on_trial(self) -> bool:
        return self._root_helper.status is not None and self._root_helper.status.on_trial

    def _flaw(self) -> str | None:
        if faults := self._store.faults:
            return str(faults[0])
        return self._live.stored_trouble if self._store.saving else "nothing is being saved"

    def _keep(self, _: Progress) -> str | None:
        """Returns why not."""
        self._store.flush()
        if why := self._flaw():
            return why
        try:
            self._root_helper.order(Order.KEEP)
        except RootHelperError as error:
            return f"the root helper did not keep it ({error})"
        return None

    def _give_up(self, why: str) -> Job[str]:
        """If the root helper doesn't hear this, it goes back by itself after a few minutes."""
        if self._giving_up is None:
            log.warning("The update is given up: %s", why)
            self._giving_up = Job(lambda _: self._root_helper.order(Order.GIVE_UP))
        return self._giving_up
