"""The folders in tests/data that each pin one release."""

import json
import math
from pathlib import Path

DATA = Path(__file__).parents[1] / "data"
RELEASES = sorted(DATA.glob("release-*"))


def read_json(path):
    return json.loads(path.read_text())


def write_json(path, document):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(document, separators=(",", ":")) + "\n")


def differences(pinned, today, place=""):
    """Lists what `today` lacks or has changed of the JSON value `pinned`. New fields are no difference."""
    if isinstance(pinned, dict) and isinstance(today, dict):
        found = []
        for key, value in pinned.items():
            if key in today:
                found += differences(value, today[key], f"{place}/{key}")
            else:
                found.append(f"{place}/{key} is gone")
        return found
    if isinstance(pinned, list) and isinstance(today, list) and len(pinned) == len(today):
        return [
            difference
            for index, pair in enumerate(zip(pinned, today, strict=True))
            for difference in differences(*pair, f"{place}/{index}")
        ]
    if isinstance(pinned, float) and isinstance(today, float):
        same = math.isclose(pinned, today, rel_tol=1e-9)  # another CPU may sum in another order
    else:
        same = pinned == today
    return [] if same else [f"{place} was {pinned!r:.200} and is {today!r:.200}"]
