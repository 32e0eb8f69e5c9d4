"""The logs of web servers, proxies and load balancers.

A reader finds a log's rows with `scanning`, says what its fields are with `fields`, and hands their text to
`entries`, which makes requests of them in the same way for every log.
"""
