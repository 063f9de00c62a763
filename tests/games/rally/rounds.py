"""A rally round to test on. Player 0 starts, and each player sits at the seat of the same number."""

from random import Random

from moontable.games.rally.session import RallySession
from moontable.inputs.events import Press
from moontable.rules.moves import Claim
from tests.inputs.fake_loop import FakeLoop
from tests.session.helpers import lineup, run

# When the half turns over. Every time in these tests is counted from then.
GO = 0.0


class Round:
    """A rally session whose half has just turned over."""

    def __init__(self, *, thinks=5.0, seed=0, stood_in=(), empty=(), **who):
        self.moves = []
        self.session = session = RallySession(lineup(**who), Random(seed), -10, record=self.moves.extend)
        for bot in session.bots:
            seconds = thinks.get(bot.player, 5.0) if isinstance(thinks, dict) else thinks
            bot.thinking_time = lambda game, seconds=seconds: seconds
        session.stood_in.update(stood_in)
        session._shown_up.update(p for p in range(session.game.players) if p not in empty)
        session.touch(0, -3)
        for count in (-3, -2, -1, GO):
            session.advance(count)
        session.take_events()
        self.search, self.queue = session.search, session.search.queue
        self.events = []

    @property
    def hands(self):
        return [hand.player for hand in self.session.game.hands]

    @property
    def owner(self):
        return self.queue.window and self.queue.window.player

    @property
    def answer(self):
        game = self.session.game
        return game.halves.index(game.halves[game.shown].partner)

    @property
    def wrong(self):
        return next(place for place in self.session.game.free_places if place != self.answer)

    def make_bots_choose(self, place):
        for bot in self.session.bots:
            bot.choose = lambda game, outlines, player=bot.player: Claim(player, place(game))

    def times(self, kind):
        return [time for time, item in self.events if isinstance(item, kind)]

    def until(self, time):
        self.events += run(self.session, time)
        return self

    def slap(self, player, time):
        return self._input(self.session.slap, player, time)

    def touch(self, place, time):
        return self._input(self.session.touch, place, time)

    def claim(self, player, time, place=None):
        """A slap, and the touch a second later."""
        assert self.slap(player, time)
        assert self.touch(self.wrong if place is None else place, time + 1)

    def _input(self, give, what, time):
        self.until(time)
        counted = give(what, time)
        self.session.advance(time)
        self.events += [(time, item) for item in self.session.take_events()]
        return counted


class SessionLoop(FakeLoop):
    """Real edges, through the debouncer, to a session."""

    def __init__(self, session, now):
        super().__init__(now=now)
        self.session = session
        self.touches = []  # for the next poll to find

    def next_deadline(self):
        return min(super().next_deadline(), self.session.next_deadline())

    def deliver(self, events):
        for event in events:
            if isinstance(event, Press):
                self.session.slap(event.seat, event.time)
        while self.touches:
            self.session.touch(self.touches.pop(0), self.now)
        if self.now >= self.session.next_deadline():
            self.session.advance(self.now, self.buttons.heard_until)
