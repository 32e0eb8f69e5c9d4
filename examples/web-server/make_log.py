"""Print a synthetic nginx log: half a minute of page views, each one connection with a few requests."""

import random

SECONDS, VIEWS_A_SECOND = 30, 250
LINE = '10.0.{}.{} - - [01/Jun/2026:12:00:{:02} +0000] "GET /{} HTTP/1.1" 200 {} "-" "example" conn={}'

source, requests = random.Random(0), []
for connection in range(SECONDS * VIEWS_A_SECOND):
    time, address = source.uniform(0, SECONDS), divmod(source.randrange(2**16), 256)
    for number in range(source.randint(1, 9)):
        size = min(round(source.lognormvariate(9, 1.3)), 2_000_000)
        requests.append((time % SECONDS, address, number, size, connection))
        time += source.expovariate(5)
for time, address, *rest in sorted(requests):
    print(LINE.format(*address, int(time), *rest))
