"""Written words: messages in each language, dates, and reading a text file."""
