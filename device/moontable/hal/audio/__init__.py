"""Sound, through pygame's mixer: the card, its channels, the voice, and the threads that drive them."""
