"""Backups of games, stars and recordings."""
