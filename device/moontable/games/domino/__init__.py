"""The building-site domino: match the pictures."""
