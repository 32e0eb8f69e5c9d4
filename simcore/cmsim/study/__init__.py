"""Studies: their settings, their points, running them, and their results."""
