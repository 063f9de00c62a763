"""The family's own stories, as the table keeps them. `service/usb/stories` brings them in."""
