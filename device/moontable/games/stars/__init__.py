"""Stars: dots and boxes, in the night sky."""
