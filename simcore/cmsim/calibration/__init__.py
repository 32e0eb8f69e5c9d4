"""From measurements of a real CPU to an element."""
