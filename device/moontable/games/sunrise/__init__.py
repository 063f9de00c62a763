"""The sunrise: everyone plays memory together, before the sun is up."""
