"""Pins the installed cmsim as a release. In the tests folder, run `python -m release.record VERSION`."""

import argparse

from release.interface import record_interface
from release.releases import DATA
from release.stores import DATABASES, record_store
from release.studies import record_sizing, record_studies

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("version", help="its inputs are in tests/data/release-VERSION/inputs")
    release = DATA.resolve() / f"release-{parser.parse_args().version}"
    if [it.name for it in release.glob("*")] != ["inputs"]:
        parser.error(f"{release} must hold its inputs folder and nothing else: a pin is never replaced")
    record_studies(release)
    record_sizing(release)
    record_interface(release)
    for database in DATABASES:
        record_store(release, database)
