"""The system model: what both engines take and give, and its readable form in SimPy."""
