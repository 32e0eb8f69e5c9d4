"""The system model in SimPy: the engine to read. docs/model.md gives the same rules in words.

`model.py` builds the system. To follow a request through it, read in this order:

    arrivals.py     requests arrive, and a new session waits for its handshake (public_key.py)
    sessions.py     a session cuts its requests into units, and makes them ready in order
    host.py         a host submits each ready unit over the bus (bus.py) to the InQ
    scheduler.py    the request scheduler gives it to an element, by a rule (rules.py, policy.py)
    element.py      the element loads a context (keystore.py) and does the work
    outq.py         the result waits in the OutQ until its host collects it

Whatever waits is a SimPy process. The sessions, the bus, the keystore and the rules only keep accounts.
`ranks.py` says what comes first when several things happen at one instant.
"""
