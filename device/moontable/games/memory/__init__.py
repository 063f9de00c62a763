"""Memory: remember where the halves lie."""
