"""What a study finds, and its saved forms."""
