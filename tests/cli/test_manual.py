"""The manual's examples, run as they are printed."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cmsim
from made_traces import SPEED_OUTPUT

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


@pytest.mark.parametrize(
    ("page", "printed"), [("designs.md", "x mine keep"), ("processors.md", "close"), ("sizing.md", "simpy")]
)
def test_python_examples(page, printed, capsys):
    for block in blocks(page, "python"):
        exec(block, {})
    assert printed in capsys.readouterr().out


def test_sizing_a_calibrated_cpu(tmp_path):
    (tmp_path / "speed.txt").write_text(SPEED_OUTPUT)
    line = '10.0.0.{} - - [01/Jan/2026:00:00:0{} +0000] "GET / HTTP/1.1" 200 5000 "-" "-"\n'
    (tmp_path / "access.log").write_text("".join(line.format(at % 200, at // 500) for at in range(2000)))
    printed = shell(re.sub(r"(?m)^openssl.*\n", "", blocks("sizing.md", "sh")[0]), tmp_path)
    assert "A handshake takes 600" in printed
    assert "x core keep" in printed


def test_the_card_from_its_data_sheet(tmp_path):
    (tmp_path / "card.yaml").write_text(blocks("sizing.md", "yaml")[0])
    shell("cmsim study card.yaml --duration 3s --processors 2 --out results --records", tmp_path)
    points = cmsim.Result.load(tmp_path / "results").points
    waits = [point.stages_us["outq"] for point in points]
    assert waits == sorted(set(waits))
    assert points[-1].bottleneck in ("OutQ", "behind its own session")
    assert len(list(tmp_path.glob("results/**/*.parquet"))) == len(points) == 3
