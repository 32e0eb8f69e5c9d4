"""The SMP model, by hand. A line takes 100 cycles in memory and then 20 on the bus."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cmsim.processors.kernels.smp import cold_lines, published_work
from cmsim.processors.timing.smp import Smp, Work, cycles_of, simulate
from cmsim.published import icbc


@pytest.mark.parametrize(
    ("smp", "work", "expected"),
    [
        (Smp(1, prefetch=False), Work(128, 1000), 4 * (120 + 1000)),
        (Smp(1), Work(128, 1000), 120 + 4 * 1000),
        (Smp(1), Work(128, 10), 4 * 120 + 10),  # prefetch cannot hide more than a line's work
        (Smp(4), Work(128, 1000), 100 + 4 * 20 + 1000),  # four banks, and one bus
        (Smp(4, requests=1), Work(128, 1000), 4 * 120 + 1000),  # each waits for the one before
        (Smp(4, requests=2), Work(128, 1000), 140 + 120 + 1000),  # the fourth gets the second's entry
        (Smp(4), Work(32, 1000), 120 + 1000),  # too short to share
        (Smp(2), Work(128, 1000, iblock_bytes=64), 2 * 100 + 20 + 2 * 1000),  # both start in bank 0
        (Smp(2, 300), Work(64, 1000, 500, 800, barriers=2), 500 + 400 + 2 * 300 + 140 + 1000),
        (Smp(1, 300), Work(32, 1000, 500, 800), 500 + 800 + 120 + 1000),
        (Smp(2), Work(64, 900, cold_lines=(2,)), 140 + 900 + 2 * 120),
        # Both read one line from one bank. The later then has to take it back to write its half.
        (Smp(2), Work(32, 1000, iblock_bytes=16), 220 + 500 + 120),
    ],
)
def test_cycles(smp, work, expected):
    assert cycles_of(smp, work) == expected


@settings(max_examples=40)
@given(
    st.sampled_from([2, 4, 8, 16]),
    st.integers(1, 200),
    st.integers(150, 5000),
    st.integers(0, 10**5),
    st.integers(0, 5000),
)
def test_no_speedup_is_above_equation_1(processors, lines, line_cycles, serial, barrier):
    work = Work(32 * lines, line_cycles, serial, cold_lines=(5, 2))
    alone = cycles_of(Smp(1), work)
    speedup = alone / cycles_of(Smp(processors, barrier), work)
    assert speedup <= icbc.equation_1(processors, serial / alone, barrier / alone) * (1 + 1e-9)


def test_bus_traffic_by_hand():
    # The first processor has written the tables, and each of the other three reads their 7 lines.
    outcome = simulate(Smp(4), Work(8 * 32, 1000, cold_lines=(5, 2)))
    assert (outcome.input_lines, outcome.other_lines) == (8, 3 * 7)


def test_at_the_papers_costs_the_bus_carries_only_input():
    outcome = simulate(Smp(16), published_work("aes-128", 16))
    assert (outcome.input_lines, outcome.other_lines) == (16384 / 32, 0)


def test_cold_lines_are_a_kernels_tables_and_keys():
    # Four tables of 1 KiB, and 18 subkeys and an IV, which need not start a line.
    assert 128 + 3 <= sum(cold_lines("blowfish")) <= 128 + 5
