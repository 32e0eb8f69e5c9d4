"""One kernel on one element, as a user asks for it: run, shown, tabled or optimized."""
