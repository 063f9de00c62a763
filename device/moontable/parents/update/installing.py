"""The progress bar of an update."""

from moontable.parents.usb.working import WorkingPage, put_bar
from moontable.settings.schema.about import IN_PERCENT
from moontable.stage.geometry import Box, Point
from moontable.text.messages import Message
from moontable.ui.forms.page import GOLD_INK, SOFT_INK, STATUS, icon
from moontable.ui.layout import Layout

BAR = Box(360, 590, 1560, 646)


class InstallingPage(WorkingPage):
    """It has no button, so that no passing hand can cut it short."""

    name = "stick-installing"

    def arrange(self, layout: Layout) -> None:
        share = self.job.progress.share
        self.sheet(layout, self.title)
        icon(layout, "stick", "stick/busy", Point(500, 390), 1.2)
        self.put_stars(layout, Point(960, 400))
        icon(layout, "table", "stick/table", Point(1420, 390), 1.2)
        put_bar(layout, BAR, share)
        self.write(layout, IN_PERCENT.filled(number=int(share * 100)), Box(140, 660, 1780, 750), 50)
        self.write(layout, Message("Leave the stick in."), STATUS, 38, ink=GOLD_INK)
        pauses = Message("This takes a few minutes, and the bar may stand still for a while.")
        self.write(layout, pauses, Box(140, 866, 1780, 960), 34, ink=SOFT_INK)
