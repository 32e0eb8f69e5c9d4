"""Small input that stands for a great deal is counted, and refused, before it is written out."""

import re
import tracemalloc

import pytest

from cmsim import InputError, Study
from cmsim.support.text_files import parse_yaml


def element(**settings):
    return {"elements": [{"name": "mine", "base": "cm-4wc"} | settings]}


def nested_aliases(levels, each="[{}]"):
    lines = ["a0: &a0 [1, 1, 1]"]
    for level in range(1, levels):
        lines.append(f"a{level}: &a{level} " + each.format(", ".join([f"*a{level - 1}"] * 9)))
    return "\n".join(lines)


@pytest.fixture
def little_memory():
    tracemalloc.start()
    yield
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20e6


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"sweep": {"seed": ["0-9999"] * 1000}}, "10,000,000 combinations, and the limit is 1,000"),
        ({"sweep": "seed=1-40; system.interleave=1-26"}, "1,040 combinations, and the limit is 1,000"),
        ({"sweep": {"seed": range(10**30)}}, "the limit is 1,000 combinations"),
        ({"sweep": {f"system.a{n}": "1" for n in range(51)}}, "51 settings, and the limit is 50"),
        ({"elements": "arc," * 10_001}, "10,001 entries, and the limit is 10,000"),
        ({"ciphers": ["aes"] * 1001}, "1,001 entries, and the limit is 1,000"),
        (element(machine={"pairs": "x," * 400_000}), "400,000 entries, and the limit is 100"),
        (element(costs={f"c{n}": {} for n in range(501)}), "501 entries, and the limit is 500"),
        ({f"unknown{n}": 1 for n in range(1000)}, "and 980 more"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_study_past_a_limit_is_refused_by_name(little_memory, settings, words):
    with pytest.raises(InputError, match=words):
        Study(trace="disk-array", **settings)


def test_a_sweep_at_the_limit_is_written_out():
    sweep = Study(trace="disk-array", sweep="seed=1-499, 7; warmup=0,1s").sweep
    assert sweep == {"seed": [*map(str, range(1, 500)), "7"], "warmup": ["0", "1s"]}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (nested_aliases(10), "line 7: its aliases (*a5) repeat more than the limit of 2,000,000 characters"),
        (nested_aliases(10, "{{key: [{}]}}"), "more than the limit"),
        (nested_aliases(10) + "\n? *a9\n: as a key", "more than the limit"),
        (f"a: &a {'x' * 10_000}\nb: [{'*a, ' * 300}]", "more than the limit"),
        ("a: &a [1, *a]", "line 1: *a holds itself"),
    ],
    ids=["lists", "mappings", "key", "long text", "circle"],
)
def test_aliases_past_the_limit_are_refused(little_memory, text, words):
    with pytest.raises(InputError, match=re.escape(words)):
        parse_yaml(text, "study.yaml")


def test_ordinary_aliases_are_followed():
    assert parse_yaml("a: &cost {rate: 1GB/s}\nb: *cost", "") == {
        "a": {"rate": "1GB/s"},
        "b": {"rate": "1GB/s"},
    }
