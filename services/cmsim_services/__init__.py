"""The command line, the REST API, the store and the jobs."""
