"""Backups. `parts.py` is all that one holds, and the place to add to it.

`writing` makes one from the store's snapshot. `finding` lists those on offer. `restoring` copies one to the
SD card, checks all of it, keeps a backup of what the table has, and only then replaces that.
"""
