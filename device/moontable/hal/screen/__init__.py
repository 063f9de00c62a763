"""The screen, through pygame. This is the only place that uses its texture renderer."""

from moontable.hal.pygame_import import import_pygame

import_pygame()
