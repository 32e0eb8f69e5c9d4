"""Results for people: figures, the HTML report and terminal tables."""
