from pathlib import Path

import pytest
import yaml

import cmsim

TEXT = "trace: disk-array\nciphers: [AES, 3DES]\nprocessors: 1-3\narrivals:\n  tick: 45 ms\nseed: 010\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_as_people_save_it(tmp_path, encoding):
    (tmp_path / "s.yaml").write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
    study = cmsim.Study.load(tmp_path / "s.yaml")
    assert (study.ciphers, study.processors, study.seed) == (["aes-128", "3des"], [1, 2, 3], 10)


def test_a_trace_is_found_beside_its_study(tmp_path):
    (tmp_path / "t.csv").touch()
    (tmp_path / "s.yaml").write_text("trace: t.csv")
    assert cmsim.Study.load(tmp_path / "s.yaml").trace == str(tmp_path / "t.csv")


@pytest.mark.parametrize("path", sorted((Path(__file__).parents[2] / "examples").glob("*.yaml")), ids=str)
def test_examples_load_and_survive_a_round_trip(path):
    study = cmsim.Study.load(path)
    assert cmsim.Study(**yaml.safe_load(study.to_yaml())) == study


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("trace: a\ntrace: b", "line 2: 'trace' is set twice"),
        ("trace: a\n\tseed: 1", "line 2"),
        ("", "a study file holds lines like"),
        ("trace: a\nelemnts: [cm-4wc]", "elemnts: unknown setting; did you mean 'elements'"),
        ("trace: a\ntick: 1ms", "did you mean 'arrivals.tick'"),
        ("trace: a\nwarmup: 60", "warmup: '60' needs a unit"),
        ("trace: a\nelements: [{name: x}]", "elements.0: an element needs a base, a machine or costs"),
    ],
)
def test_a_bad_file_names_its_fault(tmp_path, text, message):
    (tmp_path / "s.yaml").write_text(text)
    with pytest.raises(cmsim.InputError, match=message):
        cmsim.Study.load(tmp_path / "s.yaml")
