"""The journey: roll, then find the half that lets you move."""
