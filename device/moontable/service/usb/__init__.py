"""Saving to a USB stick, and reading what one holds."""
