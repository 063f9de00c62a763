"""Work with no screen: the USB stick, backups, updates, the self-test, and noticing what is lost."""
