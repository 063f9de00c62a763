"""Sound, through pygame's mixer: the device, its channels, the voice, and the threads that drive them."""

from moontable.hal.pygame_import import import_pygame

import_pygame()
