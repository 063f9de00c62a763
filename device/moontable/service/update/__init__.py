"""Updates of the SD card's system: finding one, trying it, and its news."""
