"""A real nginx, a client that loads it, and the traffic between them."""
