"""Timing models: from what the ISS executed to cycles."""
