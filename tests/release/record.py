"""Pins the installed cmsim as a release. In the tests folder, run `python -m release.record VERSION`."""

import argparse

from release.releases import DATA
from release.studies import record_studies

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("version", help="its inputs are in tests/data/release-VERSION/inputs")
    release = DATA.resolve() / f"release-{parser.parse_args().version}"
    if (release / "results").exists():
        parser.error(f"{release.name} is pinned already, and a pin is never replaced")
    record_studies(release)
