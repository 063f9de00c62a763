"""The table on its card."""

from contextlib import contextmanager

from tests.vm.card.family import switch_on
from tests.vm.machine import expect
from tests.vm.table import Table


class CardTable(Table):
    def boot(self, **options):
        super().boot(**options)
        system = self.machine.run("cat /run/moontable-card/system")
        expect(system == f"SYSTEM={'ab'[self.machine.partition - 2]}", f"the other kernel runs {system}")

    def put_in_new_card(self, *image, **how):
        self.machine.flash(*image, **how)
        self.pin = None

    @contextmanager
    def card_set_aside(self):
        """For a proof that needs a new card, or ruins this one."""
        machine, pin = self.machine, self.pin
        machine.run("sync")
        machine.pull_plug()
        machine.keep_as("set-aside.img")
        yield
        machine.flash("set-aside.img")
        self.pin = pin
        switch_on(self)
