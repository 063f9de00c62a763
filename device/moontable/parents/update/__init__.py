"""The pages that update the table from a stick."""
