"""Backups. `parts.py` is all that one holds, and the place to add to it.

`writing` makes one from the store's snapshot. `finding` lists those on offer, and `restoring` copies one to
the SD card, has `reading` check it, keeps a backup of what the table has, and puts it in that place.
"""
