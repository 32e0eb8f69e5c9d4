"""The dashboard. Its pages get their data through the REST client alone."""
