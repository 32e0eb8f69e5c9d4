"""Runs tasks on Dask. The database is the ledger; Dask only does the work."""
