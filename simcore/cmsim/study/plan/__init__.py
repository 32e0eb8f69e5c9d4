"""A study made definite: its lines, the system of each point, and the points' ids."""
