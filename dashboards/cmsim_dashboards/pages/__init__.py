"""One module per page: a `layout(query, *path)` and its callbacks."""
