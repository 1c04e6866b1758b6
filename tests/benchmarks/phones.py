"""A hard evening for the table, for a limited time.

Eight phones each hold an event stream open and make 20 requests a second. Meanwhile one more has kits
made, one after another, and another uploads junk as a deck.
"""

import sys
import time
from http.client import HTTPConnection
from itertools import cycle
from threading import Thread

PHONES, RATE, LONGEST = 8, 20, 600
DISPUTE = '{"sound": "growl", "movers": [{"name": "A", "room": "corridor", "space": 5}]}'
ASKS = [("GET", "/api/state", None)] * 3 + [("POST", "/api/who-goes-where", DISPUTE)]
KITS = [("GET", "/api/print/hogwarts", None), ("GET", "/api/print/beasts", None)]
JUNK = [
    ("PUT", "/api/files/hogwarts-deck", text)
    for text in ("=" * 32_000, f"[{'a.' * 16_000}a]\n" + "k=1\n" * 6000, f"card = [{'1,' * 30_000}]")
]


def watch(port):
    link = HTTPConnection("127.0.0.1", port)
    link.request("GET", "/api/events")
    for _ in link.getresponse():
        pass


def ask(port, asks, rate, status, offset=0):
    link, began = HTTPConnection("127.0.0.1", port), time.monotonic() + offset
    for number, request in enumerate(cycle(asks)):
        if time.monotonic() > began + LONGEST:
            return
        time.sleep(max(0, began + number / rate - time.monotonic()))
        link.request(*request)
        answer = link.getresponse()
        assert answer.read()
        assert answer.status == status


if __name__ == "__main__":
    port = int(sys.argv[1])
    for phone in range(PHONES):
        Thread(target=watch, args=(port,), daemon=True).start()
        Thread(target=ask, args=(port, ASKS, RATE, 200, phone / PHONES / RATE)).start()
    Thread(target=ask, args=(port, KITS, 1, 200)).start()
    Thread(target=ask, args=(port, JUNK, 2, 422)).start()
