"""Reads the manual's examples, and runs its commands."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def blocks(page, language, heading=""):
    text = (ROOT / "docs" / page).read_text()
    text = text.split(f"## {heading}")[1].split("\n## ")[0] if heading else text
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)
    assert found
    return found


def shell(script, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "CMSIM_HOME": str(folder / "home")}
    done = subprocess.run(
        ["bash", "-ec", script], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def tutorial(heading, example, tmp_path, page="tutorials.md"):
    """Runs its commands in a copy of its example. Gives that folder, and what each block printed."""
    folder = shutil.copytree(ROOT / "examples" / example, tmp_path / example)
    return folder, [shell(block, folder) for block in blocks(page, "sh", heading)]
