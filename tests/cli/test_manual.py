"""The manual's examples, run as they are printed."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", (ROOT / "docs" / page).read_text(), re.M | re.S)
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


def test_the_chacha20_tutorial(tmp_path):
    folder = shutil.copytree(ROOT / "examples/chacha20", tmp_path / "copy")
    ran, optimized, compared = (shell(block, folder) for block in blocks("designs.md", "sh"))
    assert "10f1e7e4d13b5915" in ran
    assert re.search(r"chacha20 +cm-6wc +8 ", optimized)  # four adds and four xor-rols, each after the last
    assert "x cm-6wc keep" in compared
    vector = blocks("designs.md", "sh")[0].replace("chacha20.py", "chacha20")
    assert "10f1e7e4d13b5915" in shell(vector, folder)


@pytest.mark.parametrize(("page", "printed"), [("designs.md", "x mine keep"), ("processors.md", "close")])
def test_python_examples(page, printed, capsys):
    for block in blocks(page, "python"):
        exec(block, {})
    assert printed in capsys.readouterr().out
