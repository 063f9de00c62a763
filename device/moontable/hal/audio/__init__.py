"""Sound, through pygame's mixer: the device, its channels, the voice, and the threads that drive them."""
