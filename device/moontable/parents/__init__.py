"""The grown-ups' pages."""
