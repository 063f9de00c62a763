"""For `make run`: the exit status says whether the table has a screen to open on."""

from moontable.app.real_devices import drives_its_own_screen
from moontable.hal.screen.display import has_desktop
from moontable.hal.screen.drm import connected_ports

if __name__ == "__main__":
    raise SystemExit(not (has_desktop() or (drives_its_own_screen() and connected_ports())))
