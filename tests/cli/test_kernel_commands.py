import json

import pytest

from cmsim_services.cli import run


def document(capsys, command):
    assert run([*command.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_table_has_the_public_fields(capsys):
    (row,) = document(capsys, "kernel table --element CM-2wc --cipher rijndael")["rows"]
    fields = {"cycles_per_block", "cycles_per_round", "lower_bound", "proven_optimal", "mb_per_s"}
    assert (row["cipher"], row["element"], fields - set(row)) == ("aes-128", "cm-2wc", set())


def test_what_show_prints_can_be_run(capsys, tmp_path):
    assert run(["kernel", "show", "idea", "--mode", "ecb"]) == 0
    (tmp_path / "idea.s").write_text(capsys.readouterr().out)
    flags = "--key 00010002000300040005000600070008 --input 0000000100020003"
    assert document(capsys, f"kernel run {tmp_path}/idea.s {flags}")["output"] == "11fbed2b01986de5"


def test_the_pipeline_view_has_a_line_for_each_cycle(capsys):
    cycles = document(capsys, "kernel run rc4 --input 00")["cycles"]
    assert run(["kernel", "show", "rc4", "--pipeline"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == 1 + cycles


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("table --element hifn-7751", "hifn-7751 has no executable model"),
        ("table --cipher ase", "unknown cipher 'ase'"),
        ("table --element none.yaml", "none.yaml: cannot read it"),
        ("show rc4 --unrolled", "has no unrolled kernel"),
        ("show bad.s", "bad.s: line 1: expected '.cipher NAME'"),
        ("show bad.py", "bad.py: line 1: NameError"),
        ("optimize rc4 --time-limit 5", "--time-limit: "),
        ("optimize rc4 -o bad.py", "name a file that ends in .s"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, tmp_path, monkeypatch, command, message):
    monkeypatch.chdir(tmp_path)
    for name in ("bad.s", "bad.py"):
        (tmp_path / name).write_text("nonsense\n")
    assert run(["kernel", *command.split()]) == 2
    assert message in capsys.readouterr().err
