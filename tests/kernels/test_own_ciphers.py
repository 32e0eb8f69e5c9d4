"""A user's cipher works wherever a built-in one does, and travels as text that holds no Python."""

import hashlib
import json
import random
import runpy
from dataclasses import replace

import pytest

import cmsim
from cmsim.elements.files import parse_element
from cmsim.graph import MESSAGE, Graph, stream_cipher
from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.ciphers.host import evaluate
from cmsim.processors.ciphers.recording import record, replay
from cmsim.processors.compiler import compile_graph
from cmsim.processors.isa.machines import MACHINES
from cmsim.workbench.view import view_of
from cmsim_services.cli import run
from kernels.test_designs import study

SPECK = '''\
"""Speck64/128."""
from cmsim.graph import KEY, Region, block_cipher

KEYS = Region("round_keys", 27 * 4)


def forward(y, x, key):
    x = (x.ror(8) + y) ^ key
    return y.rol(3) ^ x, x


def setup(graph, length, decrypt):
    key, *rest = graph.load_words(KEY, None, 0, 4)
    for step in range(27):
        graph.store(KEYS, None, 4 * (26 - step if decrypt else step), key)
        key, word = forward(key, rest.pop(0), step)
        rest.append(word)


def block(graph, words, decrypt):
    def one_round(at, state):
        y, x = state
        key = graph.load(KEYS, at)
        if not decrypt:
            return forward(y, x, key)
        y = (y ^ x).ror(3)
        return y, ((x ^ key) - y).rol(8)

    return graph.loop((0, KEYS.size, 4), words, one_round, rounds=1)


SPECK = block_cipher("speck", 8, [16], setup, block)
'''
# The designers' test vector
KEY = bytes.fromhex("0001020308090a0b1011121318191a1b")
PLAIN = bytes.fromhex("2d4375747465723b")
SECRET = bytes.fromhex("8b024e4548a56f8c")

MD5 = """\
import math
from cmsim.graph import MESSAGE, hash_function

TURNS = ((7, 12, 17, 22), (5, 9, 14, 20), (4, 11, 16, 23), (6, 10, 15, 21))
MIXES = (
    lambda b, c, d: (b & c) | (~b & d),
    lambda b, c, d: (b & d) | (c & ~d),
    lambda b, c, d: b ^ c ^ d,
    lambda b, c, d: c ^ (b | ~d),
)


def compress(graph, at, before):
    a, b, c, d = before
    for step in range(64):
        stage = step // 16
        word = (step, 5 * step + 1, 3 * step + 5, 7 * step)[stage] % 16
        constant = int(2**32 * abs(math.sin(step + 1)))
        total = a + MIXES[stage](b, c, d) + graph.load(MESSAGE, at, 4 * word) + constant
        a, b, c, d = d, b + total.rol(TURNS[stage][step % 4]), b, c
    return [old + new for old, new in zip(before, (a, b, c, d))]


INITIAL = [0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476]
MINE = hash_function("my-md5", INITIAL, compress, byte_order="little")
"""
BRIEF = ["--trace", "disk-array", "--duration", "50ms", "--processors", "1"]


@pytest.fixture
def speck(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "speck.py").write_text(SPECK)
    return tmp_path / "speck.py"


def printed(capsys, *command):
    assert run([*command, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("base", ["cm-3wc", "risc-32", "alpha-21264", "ptlu-64", "arc-desrnd", "smp-4"])
def test_an_elements_file_takes_a_python_file(speck, base):
    element = speck.with_name("mine.yaml")
    element.write_text(f"base: {base}\nkernels: [speck.py]\n")
    assert cmsim.run_kernel("speck", element, PLAIN, key=KEY).output == SECRET
    assert cmsim.run_kernel("speck", element, SECRET, key=KEY, decrypt=True).output == PLAIN
    assert study(element, "speck").costs[0].source == "iss"


def test_the_table_and_a_study_agree_with_a_run(speck, capsys):
    elements = ["--element", "cm-4wc,risc-32", "--cipher", "speck.py"]
    rows = printed(capsys, "kernel", "table", *elements)["rows"]
    costs = printed(capsys, "study", *BRIEF, *elements, "--clock", "1GHz", "--out", "out")["costs"]
    assert [row["element"] for row in rows] == [cost["element"] for cost in costs] == ["cm-4wc", "risc-32"]
    for row, cost in zip(rows, costs, strict=True):
        cycles = cmsim.run_kernel(speck, row["element"], bytes(80), mode="cbc").cycles
        assert cycles == row["cycles_per_unit"] + 10 * row["cycles_per_block"]
        assert int(cost["encrypt"]["per_block_ps"]) == 1000 * row["cycles_per_block"]
    assert rows[1]["cycles_per_round"] == pytest.approx(rows[1]["cycles_per_block"] / 27, abs=0.01)
    assert run(["kernel", "show", "speck.py", "--element", "risc-32"]) == 0
    speck.unlink()
    assert run(["rerun", "out"]) == 0


def test_a_study_file_finds_the_cipher_beside_it(speck):
    (speck.parent / "parts").mkdir()
    speck.rename("parts/speck.py")
    file = speck.parent / "parts/s.yaml"
    file.write_text("trace: disk-array\nciphers: [speck.py, speck+sha256, aes]\n")
    loaded = cmsim.Study.load(file)
    assert loaded.ciphers == ["speck", "speck+sha256", "aes-128"]
    file.write_text(loaded.to_yaml())
    assert cmsim.Study.load(file) == loaded


def test_an_analysis_takes_it(speck, capsys):
    assert run(["analyze", "throughput", "operations", "--cipher", "speck.py,rc6", "--bytes", "256"]) == 0
    assert "speck" in capsys.readouterr().out
    table = cmsim.analyze("cycles-per-byte", ciphers=[speck], bytes=4096, code_style="unrolled").charts[0]
    # With no rotate, a round is two rotations of three instructions, an add, two xors and a load.
    assert table.series["instructions"][0] == pytest.approx(27 * 10 / 8, rel=0.05)


def test_it_takes_the_place_of_ours_of_the_same_name(speck):
    impostor = replace(runpy.run_path(str(speck))["SPECK"], name="aes-128")
    for element in ("cm-4wc", "risc-32"):
        assert cmsim.run_kernel(impostor, element, PLAIN, key=KEY).output == SECRET
        assert study(element, impostor).costs[0].block_bytes == 8
        assert (
            study({"name": "mine", "base": element, "kernels": [impostor]}, "aes-128").costs[0].block_bytes
            == 8
        )


@pytest.mark.slow
def test_a_hash_of_ones_own(tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(MD5)
    core = {"name": "mine", "base": "risc-32", "kernels": [file]}
    for data in (b"", b"abc", bytes(range(56))):
        assert cmsim.run_kernel("my-md5", core, data).output == hashlib.md5(data).digest()
    assert cmsim.run_kernel(file, "cm-4wc", b"abc").output == hashlib.md5(b"abc").digest()
    assert run(["kernel", "optimize", str(file), "--time-limit", "0s", "-o", str(tmp_path / "mine.s")]) == 0
    assert ".digest little" in (tmp_path / "mine.s").read_text()
    assert study(core, "aes-128+my-md5").costs[0].mac.padding_bytes == 9
    with pytest.raises(cmsim.InputError, match="my-md5 is a hash, and cannot decrypt"):
        cmsim.run_kernel(file, "risc-32", b"abc", decrypt=True)


@pytest.mark.parametrize("bits", [8, 32])
def test_inversion_keeps_the_width(bits):
    graph = Graph()
    graph.store(MESSAGE, None, 0, ~graph.load(MESSAGE, bits=bits))
    assert evaluate(graph, {"message": b"\x0f" * 4})["message"] == (b"\xf0" * (bits // 8)).ljust(4, b"\x0f")


@pytest.mark.parametrize("name", ["3des", "aes-128", "idea", "rc4", "seal", "sha256"])
def test_a_recorded_cipher_compiles_to_the_same_code(name):
    original = replace(CIPHERS[name], name="mine", modes=CIPHERS[name].modes[:1])
    recorded = replay(record(original))
    key = bytes(range(original.sample_key_bytes))
    assert recorded.context(key, decrypt=True) == original.context(key, decrypt=True)
    for compact in (0, 2):
        graphs = [cipher.graph(cipher.modes[0], True, compact) for cipher in (recorded, original)]
        assert compile_graph(graphs[0], MACHINES["cm-4wc"]) == compile_graph(graphs[1], MACHINES["cm-4wc"])


def test_text_never_runs_a_file(speck):
    speck.write_text("open('ran', 'w')")
    saved = speck.with_name("result.json")
    for settings in (
        {"ciphers": ["speck.py"]},
        {"graphs": ["speck.py"]},
        {"elements": [{"name": "mine", "base": "risc-32", "kernels": ["speck.py"]}]},
    ):
        saved.write_text(json.dumps({"format_version": 1, "study": {"trace": "disk-array"} | settings}))
        with pytest.raises(cmsim.InputError, match="a server runs none"):
            cmsim.Study(trace="disk-array", **settings)
        with pytest.raises(cmsim.InputError, match="a server runs none"):
            cmsim.Study.load(saved)
    assert not speck.with_name("ran").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("x.ror(8) + y", "x.ror(8) + z", "speck.py: line 8: NameError"),
        ("y = (y ^ x).ror(3)", "y = (y ^ x).rotr(3)", "speck.py: line 26: AttributeError"),
        ("SPECK = block", "block", "it must define one cipher"),
        ("def forward", "def forward forward", "line 7"),
    ],
)
def test_a_mistake_in_the_file_is_named(speck, capsys, old, new, message):
    speck.write_text(SPECK.replace(old, new))
    speck.with_name("mine.yaml").write_text("base: risc-32\nkernels: speck.py\n")
    for naming in (["--cipher", "speck.py"], ["--element", "mine.yaml"]):
        assert run(["study", *BRIEF, *naming]) == 2
        assert message in capsys.readouterr().err


@pytest.mark.slow
def test_a_damaged_recording_is_refused_or_runs(speck):
    heading, text = record(runpy.run_path(str(speck))["SPECK"]).split("\n")
    source = random.Random(0)
    refused = 0
    for _ in range(40):
        recording = json.loads(text)
        node = source.choice(source.choice([it for it in recording["graphs"] if len(it) < 50]))
        while node.get("body") and source.random() < 0.7:
            node = source.choice(node["body"])
        field = source.choice(["op", "bits", "args", "number", "region", "offset", "step", "following"])
        node[field] = source.choice(
            {
                "op": ["add", "loop", "store", "sbox", "exec"],
                "args": [[], [0], [0, 0], [999]],
                "following": [[], [0]],
            }.get(field, [0, 1, 3, 64, -4, 60000])
        )
        element = {"name": "mine", "base": source.choice(["cm-4wc", "risc-32"])}
        element["kernels"] = [f"{heading}\n{json.dumps(recording)}"]
        try:
            view_of(parse_element(element), "speck", None, decrypt=False, unrolled=False)
        except cmsim.InputError:
            refused += 1
    assert 10 < refused < 40


def test_a_graph_too_large_to_compile_is_refused():
    def kernel(graph):
        def nest(depth):
            return lambda *_: graph.loop((0, 64, 1), [], nest(depth - 1), rounds=1) if depth else []

        nest(4)()

    with pytest.raises(cmsim.InputError, match="over 40,000 operations, with its rounds unrolled"):
        record(stream_cipher("deep", 4, [0], lambda *_: None, kernel))
