"""The family's own stories, from a stick's files to the `shelf` that the table plays them from."""
