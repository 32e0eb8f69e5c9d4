"""Sizing: the search for the least hardware that meets a goal."""
