"""The papers' claims, their verdicts and the demo."""
