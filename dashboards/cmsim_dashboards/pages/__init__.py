"""One module per page: a `layout(query, *path)` and its callbacks.

A callback with many outputs returns a named tuple, whose fields are in the order of its `Output`s.
"""
