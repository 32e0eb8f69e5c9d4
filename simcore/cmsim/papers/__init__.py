"""The papers' figures as data, and the experiments that compare ours with them."""
