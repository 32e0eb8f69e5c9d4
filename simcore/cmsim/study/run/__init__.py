"""Running a plan's points."""
