"""The API's helper processes. They do what takes time or memory while a client waits for the answer."""
