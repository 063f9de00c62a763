"""The family's stories, from a stick to the shelf: `finding` lists them, and `loading` takes them in."""
