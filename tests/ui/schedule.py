"""Checks that a screen changes only at the moments that it has scheduled."""

from unittest.mock import patch

from moontable.ui.layout import Layout


def appearance(table, moment):
    """What the scene would lay out at that moment, if nothing else happened first."""
    with patch.object(table.kiosk.clock, "now", moment):
        table.scene.arrange(layout := Layout(moment))
    table.kiosk.manager._holds.arrange(layout)
    sprites = {key: pose.sprite for key, pose in layout.poses.items()}
    return sprites, set(layout.targets), layout.lamps, layout.die, layout.prompt, layout.labels


def check_schedule(table):
    """A scene that forgets `layout.expire_at` would leave its screen stuck until something else happens."""
    now = table.clock.now()
    due = min(table.layout.expires_at, table.scene.next_deadline(), now + 60) - 0.001
    shown = appearance(table, now)
    for moment in (now + 0.2, now + 0.5, now + 1, due):
        if now < moment <= due:
            assert appearance(table, moment) == shown, f"{table.scene.name} changes unscheduled"
