"""What the self-test asks, and how it learns a table's wiring from the answers."""
