"""The claims of the network-processor paper. It ran whole C programs on 260 KB, where we run kernels."""

from collections.abc import Iterator, Mapping
from statistics import fmean

from cmsim.analysis.documents import NETWORK, NETWORK_GROUPS, Analysis
from cmsim.reproduction.claims import Paper, Row, listed, only, without

_PAPER = Paper(NETWORK.name)
_BLOCK, _STREAM, _HASH = NETWORK_GROUPS.values()
_KERNELS = (
    "The paper ran whole C programs from gcc 2.6.3, with their calls, copies and loops. "
    "Ours are unrolled kernels that keep their state in registers."
)
_MESSAGE = (
    "A kernel's only misses are on the message, which arrives cold. "
    "A whole program hides them among many more hits on its stack."
)


def rows(found: Mapping[str, Analysis]) -> Iterator[Row]:
    yield from _profile(found)
    yield from _parallelism(found["ilp"])
    yield from _instruction_cache(found["icache"])
    yield from _data_caches(found["dcache"], found["l2"])


def _by_group(
    claim: str, stated: tuple[float, ...], ours: Mapping[str, float], unit: str = ""
) -> Iterator[Row]:
    for (group, names), published in zip(NETWORK_GROUPS.items(), stated, strict=True):
        yield _PAPER.figure(f"{claim}: {group}", published, fmean(only(ours, names).values()), _KERNELS, unit)


def _profile(found: Mapping[str, Analysis]) -> Iterator[Row]:
    mix, figure = found["instruction-mix"].table("share"), _PAPER.figure
    mix["memory"] = {name: mix["load"][name] + mix["store"][name] for name in mix["load"]}
    for kind, published in (("arithmetic", 68), ("memory", 23), ("conditional branch", 7)):
        yield figure(f"Mean instruction mix: {kind}", published, fmean(mix[kind].values()), _KERNELS, "%")
    yield _PAPER.untested(
        "Mean instruction mix: unconditional branch", "2%", "A kernel makes no calls or jumps."
    )
    for kind, name, published in (
        ("memory", "aes-128", 35),
        ("memory", "3des", 31),
        ("conditional branch", "idea", 16),
    ):
        yield figure(f"Instruction mix of {name}: {kind}", published, mix[kind][name], _KERNELS, "%")
    cycles = found["cycles-per-byte"].table("cost")["cycles"]
    yield from _by_group("Cycles a byte", (84, 20, 15), cycles)
    for name, published in (("3des", 187), ("rc4", 25), ("seal", 15)):
        yield figure(f"Cycles a byte: {name}", published, cycles[name], _KERNELS)
    means = {group: fmean(only(cycles, names).values()) for group, names in NETWORK_GROUPS.items()}
    for group, published in zip(means, (10, 40, 53), strict=True):
        yield figure(f"Rate at 100 MHz: {group}", published, 800 / means[group], _KERNELS, " Mbit/s")
    rates = {group: 8000 / it for group, it in means.items()}
    yield _PAPER.limit("At 1 GHz none sustains duplex OC-12", 2 * 622, rates, _KERNELS, " Mbit/s")
    blocks = found["basic-blocks"]
    yield from _by_group("Instructions in a basic block", (12, 12, 60), blocks.table("size")["basic block"])
    yield from _by_group("Branches taken", (80, 98, 90), blocks.table("taken")["taken"], "%")
    hits = {kind: fmean(row.values()) for kind, row in found["branches"].table("hits").items()}
    yield _PAPER.ranks("The worst predictor (% right)", ["not-taken"], hits, _KERNELS, least=True)


def _parallelism(found: Analysis) -> Iterator[Row]:
    def gain(key: str, low: int, high: int) -> dict[str, float]:
        return {name: 100 * (ipc[str(high)] / ipc[str(low)] - 1) for name, ipc in found.table(key).items()}

    def means(gains: Mapping[str, float]) -> dict[str, float]:
        return {group: fmean(only(gains, names).values()) for group, names in NETWORK_GROUPS.items()}

    why = f"{_KERNELS} So they have more parallelism."
    yield from _by_group("IPC gain, from 1 ALU to 2", (64, 56, 85), gain("alus", 1, 2), "%")
    yield from _by_group("IPC gain, from 2 ALUs to 4", (23, 18, 26), gain("alus", 2, 4), "%")
    yield _PAPER.limit("IPC gain, from 4 ALUs to 8", 1, means(gain("alus", 4, 8)), why)
    yield from _by_group("IPC gain, from a fetch queue of 2 to 4", (25, 20, 26), gain("queue", 2, 4), "%")
    yield _PAPER.limit("IPC gain, from a fetch queue of 4 to 8", 3, means(gain("queue", 4, 8)), why)
    yield _PAPER.figure("IPC gain, from 4 of both to 8", 6, fmean(gain("both", 4, 8).values()), why, "%")
    yield _PAPER.limit("A width of 8 is enough: the gain from 16", 1, gain("both", 8, 16), why)


def _at(
    found: Analysis, key: str, value: object, names: tuple[str, ...] = NETWORK.ciphers
) -> dict[str, float]:
    return {name: found.table(key)[name][str(value)] for name in names}


def _spread(found: Analysis, key: str, *values: str) -> dict[str, float]:
    rows = {name: only(row, values or row).values() for name, row in found.table(key).items()}
    return {name: max(row) - min(row) for name, row in rows.items()}


def _instruction_cache(found: Analysis) -> Iterator[Row]:
    limit, why = (
        _PAPER.limit,
        "Unrolled, our kernels are larger than the paper's loops, but nothing runs beside them.",
    )
    yield limit(
        "I-cache misses at 16 KB: block and hash", 0.1, _at(found, "size", "16KiB", _BLOCK + _HASH), why
    )
    yield limit("I-cache misses at 16 KB: stream", 1, _at(found, "size", "16KiB", _STREAM), why)
    yield _PAPER.figure(
        "I-cache misses at 8 KB: stream", 2, max(_at(found, "size", "8KiB", _STREAM).values()), why, "%"
    )
    yield limit(
        "I-cache misses with 8-byte lines: block and hash", 0.5, _at(found, "line", "8B", _BLOCK + _HASH), why
    )
    yield _PAPER.figure(
        "I-cache misses with 64-byte lines: stream",
        1.2,
        max(_at(found, "line", "64B", _STREAM).values()),
        why,
        "%",
    )
    yield limit(
        "I-cache misses, direct-mapped: all but AES and RC4",
        5,
        without(_at(found, "ways", 1), "aes-128", "rc4"),
        why,
    )
    yield limit("I-cache misses: FIFO is like LRU", 0.1, _spread(found, "replacement", "lru", "fifo"), why)
    yield limit("The size of a kernel", 16384, found.table("code")["code"], why, " B")


def _data_caches(first: Analysis, second: Analysis) -> Iterator[Row]:
    limit, why = _PAPER.limit, _MESSAGE
    yield limit("D-cache misses at 8 KB: block and hash", 1, _at(first, "size", "8KiB", _BLOCK + _HASH), why)
    yield limit("D-cache misses at 32 KB: stream", 3, _at(first, "size", "32KiB", _STREAM), why)
    short = without(_at(first, "line", "8B", _BLOCK + _HASH), "3des")
    yield limit("D-cache misses with 8-byte lines: block and hash, but 3DES", 1, short, why)
    yield limit(
        "D-cache misses, direct-mapped: block and hash, but 3DES",
        1,
        without(_at(first, "ways", 1, _BLOCK + _HASH), "3des"),
        why,
    )
    seal = only(first.table("ways")["seal"], "12")
    ours = listed({f"{ways}-way": it for ways, it in seal.items()}, "%")
    yield _PAPER.holds(
        "SEAL's D-cache misses fall under 1%", "at 2 ways", seal["1"] >= 1 > seal["2"], ours, why
    )
    yield limit("D-cache misses: the policies differ by", 3, _spread(first, "replacement"), why)
    yield limit(
        "An L2 of 64 KB is enough: misses saved at 256 KB",
        0.1,
        _spread(second, "size", "64KiB", "256KiB"),
        why,
    )
    yield limit("L2 misses: the policies differ by", 0.1, _spread(second, "replacement"), why)
