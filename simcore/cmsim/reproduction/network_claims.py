"""The claims of the network-processor paper. It ran whole C programs on 260 KB, where we run kernels."""

from collections.abc import Iterator, Mapping, Sequence

from cmsim.analysis.documents import NETWORK, NETWORK_GROUPS, Analysis, Table
from cmsim.reproduction.claims import (
    NEGLIGIBLE_PERCENT,
    UNKNOWN,
    Finding,
    Source,
    column,
    discounted,
    listed,
    mean_of,
    only,
    percent_over,
    row_means,
    without,
)
from cmsim.reproduction.rows import Row

_PAPER = Source("network", NETWORK.name)
_STREAM = NETWORK_GROUPS["stream"]
_BLOCK_AND_HASH = NETWORK_GROUPS["block"] + NETWORK_GROUPS["hash"]
_DUPLEX_OC_12_MBIT_PER_S = 2 * 622
_KERNELS = (
    "The paper ran whole C programs from gcc 2.6.3, with their calls, copies and loops. "
    "Ours are unrolled kernels that keep their state in registers."
)
_MESSAGE = (
    "A kernel's only misses are on the message, which arrives cold. "
    "A whole program hides them among many more hits on its stack."
)
_UNROLLED = "Unrolled, our kernels are larger than the paper's loops, but nothing runs beside them."


def rows(analyses: Mapping[str, Analysis]) -> Iterator[Row]:
    """The claims' rows, from the paper's experiments by name."""
    yield from _instruction_mix(analyses["instruction-mix"].table("share"))
    yield from _speed(analyses["cycles-per-byte"].table("cost")["cycles"])
    yield from _branches(analyses["basic-blocks"], analyses["branches"])
    yield from _parallelism(analyses["ilp"])
    yield from _instruction_cache(analyses["icache"])
    yield from _data_cache(analyses["dcache"])
    yield from _l2_cache(analyses["l2"])


def _group_means(by_cipher: Mapping[str, float]) -> dict[str, float]:
    return {group: mean_of(only(by_cipher, ciphers)) for group, ciphers in NETWORK_GROUPS.items()}


def _by_group(
    claim: str, stated: tuple[float, float, float], by_cipher: Mapping[str, float], unit: str = ""
) -> Iterator[Row]:
    """A row each for block ciphers, stream ciphers and hashes, whose means are `stated` in that order."""
    for (group, ours), published in zip(_group_means(by_cipher).items(), stated, strict=True):
        yield _PAPER.figure(f"{claim}: {group}", published, ours, why=_KERNELS, unit=unit)


def _instruction_mix(shares: Table) -> Iterator[Row]:
    memory = {cipher: shares["load"][cipher] + shares["store"][cipher] for cipher in shares["load"]}
    mix = shares | {"memory": memory}
    for kind, published in {"arithmetic": 68, "memory": 23, "conditional branch": 7}.items():
        yield _PAPER.figure(
            f"Mean instruction mix: {kind}", published, mean_of(mix[kind]), why=_KERNELS, unit="%"
        )
    yield _PAPER.untested(
        "Mean instruction mix: unconditional branch", "2%", why="A kernel makes no calls or jumps."
    )
    stated = (("aes-128", "memory", 35), ("3des", "memory", 31), ("idea", "conditional branch", 16))
    for cipher, kind, published in stated:
        claim = f"Instruction mix of {cipher}: {kind}"
        yield _PAPER.figure(claim, published, mix[kind][cipher], why=_KERNELS, unit="%")


def _speed(cycles_per_byte: Mapping[str, float]) -> Iterator[Row]:
    yield from _by_group("Cycles a byte", (84, 20, 15), cycles_per_byte)
    for cipher, published in {"3des": 187, "rc4": 25, "seal": 15}.items():
        yield _PAPER.figure(f"Cycles a byte: {cipher}", published, cycles_per_byte[cipher], why=_KERNELS)

    def mbit_per_s(megahertz: int) -> dict[str, float]:
        return {group: 8 * megahertz / cycles for group, cycles in _group_means(cycles_per_byte).items()}

    for group, published in {"block": 10, "stream": 40, "hash": 53}.items():
        ours = mbit_per_s(megahertz=100)[group]
        yield _PAPER.figure(f"Rate at 100 MHz: {group}", published, ours, why=_KERNELS, unit=" Mbit/s")
    claim = "At 1 GHz none sustains duplex OC-12"
    yield _PAPER.limit(
        claim, _DUPLEX_OC_12_MBIT_PER_S, mbit_per_s(megahertz=1000), why=_KERNELS, unit=" Mbit/s"
    )


def _branches(blocks: Analysis, prediction: Analysis) -> Iterator[Row]:
    yield from _by_group("Instructions in a basic block", (12, 12, 60), blocks.table("size")["basic block"])
    yield from _by_group("Branches taken", (80, 98, 90), blocks.table("taken")["taken"], "%")
    hits = row_means(prediction.table("hits"))
    yield _PAPER.ranks("The worst predictor (% right)", ["not-taken"], hits, why=_KERNELS, least=True)

    ipc = prediction.table("ipc")
    gains = {cipher: percent_over(ipc["bimodal"][cipher], taken) for cipher, taken in ipc["taken"].items()}
    claim = "Always-taken prediction is enough: the gain from bimodal"
    row = _PAPER.limit(claim, NEGLIGIBLE_PERCENT, _group_means(gains), why=UNKNOWN)
    if max(gains.values()) <= 0:
        row = discounted(row, "Our kernels branch only to repeat a loop, so no predictor can do better.")
    yield row


def _parallelism(analysis: Analysis) -> Iterator[Row]:
    def gains(sweep: str, narrow: int, wide: int) -> dict[str, float]:
        table = analysis.table(sweep)
        return {cipher: percent_over(ipc[str(wide)], ipc[str(narrow)]) for cipher, ipc in table.items()}

    why = f"{_KERNELS} So they have more parallelism."
    yield from _by_group("IPC gain, from 1 ALU to 2", (64, 56, 85), gains("alus", 1, 2), "%")
    yield from _by_group("IPC gain, from 2 ALUs to 4", (23, 18, 26), gains("alus", 2, 4), "%")
    yield _PAPER.limit("IPC gain, from 4 ALUs to 8", 1, _group_means(gains("alus", 4, 8)), why=why)
    yield from _by_group("IPC gain, from a fetch queue of 2 to 4", (25, 20, 26), gains("queue", 2, 4), "%")
    yield _PAPER.limit(
        "IPC gain, from a fetch queue of 4 to 8", 3, _group_means(gains("queue", 4, 8)), why=why
    )
    yield _PAPER.figure("IPC gain, from 4 of both to 8", 6, mean_of(gains("both", 4, 8)), why=why, unit="%")
    yield _PAPER.limit("A width of 8 is enough: the gain from 16", 1, gains("both", 8, 16), why=why)


def _misses(cache: Analysis, setting: str, value: str, ciphers: Sequence[str]) -> dict[str, float]:
    """The ciphers' percentages of misses at one value of one of the cache's settings."""
    return only(column(cache.table(setting), value), ciphers)


def _spread(cache: Analysis, setting: str, values: Sequence[str] = ()) -> dict[str, float]:
    """How far apart each cipher's percentages of misses lie over a setting's values: by default, all."""
    spreads = {}
    for cipher, by_value in cache.table(setting).items():
        percents = [by_value[value] for value in values or by_value]
        spreads[cipher] = max(percents) - min(percents)
    return spreads


def _miss_limit(claim: str, limit: float, percents: Mapping[str, float], *, why: str) -> Row:
    """A limit on misses, or on their spread. A cache model that did nothing would also give all zeros."""
    row = _PAPER.limit(claim, limit, percents, why=why)
    if any(percents.values()):
        return row
    return discounted(row, "All that the kernels use again fits the cache, so the figure can only be 0.")


def _instruction_cache(cache: Analysis) -> Iterator[Row]:
    misses = _misses(cache, "size", "16KiB", _BLOCK_AND_HASH)
    yield _miss_limit("I-cache misses at 16 KB: block and hash", 0.1, misses, why=_UNROLLED)

    misses = _misses(cache, "size", "16KiB", _STREAM)
    yield _miss_limit("I-cache misses at 16 KB: stream", 1, misses, why=_UNROLLED)

    most = max(_misses(cache, "size", "8KiB", _STREAM).values())
    yield _PAPER.figure("I-cache misses at 8 KB: stream", 2, most, why=_UNROLLED, unit="%")

    misses = _misses(cache, "line", "8B", _BLOCK_AND_HASH)
    yield _miss_limit("I-cache misses with 8-byte lines: block and hash", 0.5, misses, why=_UNROLLED)

    most = max(_misses(cache, "line", "64B", _STREAM).values())
    yield _PAPER.figure("I-cache misses with 64-byte lines: stream", 1.2, most, why=_UNROLLED, unit="%")

    misses = without(_misses(cache, "ways", "1", NETWORK.ciphers), "aes-128", "rc4")
    yield _miss_limit("I-cache misses, direct-mapped: all but AES and RC4", 5, misses, why=_UNROLLED)

    spread = _spread(cache, "replacement", ("lru", "fifo"))
    yield _miss_limit("I-cache misses: FIFO is like LRU", 0.1, spread, why=_UNROLLED)
    yield _PAPER.limit("The size of a kernel", 16384, cache.table("code")["code"], why=_UNROLLED, unit=" B")


def _data_cache(cache: Analysis) -> Iterator[Row]:
    misses = _misses(cache, "size", "8KiB", _BLOCK_AND_HASH)
    yield _miss_limit("D-cache misses at 8 KB: block and hash", 1, misses, why=_MESSAGE)

    misses = _misses(cache, "size", "32KiB", _STREAM)
    yield _miss_limit("D-cache misses at 32 KB: stream", 3, misses, why=_MESSAGE)

    misses = without(_misses(cache, "line", "8B", _BLOCK_AND_HASH), "3des")
    yield _miss_limit("D-cache misses with 8-byte lines: block and hash, but 3DES", 1, misses, why=_MESSAGE)

    misses = without(_misses(cache, "ways", "1", _BLOCK_AND_HASH), "3des")
    yield _miss_limit("D-cache misses, direct-mapped: block and hash, but 3DES", 1, misses, why=_MESSAGE)

    seal = cache.table("ways")["seal"]
    finding = Finding(seal["1"] >= 1 > seal["2"], listed({"1-way": seal["1"], "2-way": seal["2"]}, "%"))
    yield _PAPER.states("SEAL's D-cache misses fall under 1%", "at 2 ways", finding, why=_MESSAGE)
    yield _miss_limit(
        "D-cache misses: the policies differ by", 3, _spread(cache, "replacement"), why=_MESSAGE
    )


def _l2_cache(cache: Analysis) -> Iterator[Row]:
    saved = _spread(cache, "size", ("64KiB", "256KiB"))
    yield _miss_limit("An L2 of 64 KB is enough: misses saved at 256 KB", 0.1, saved, why=_MESSAGE)
    yield _miss_limit("L2 misses: the policies differ by", 0.1, _spread(cache, "replacement"), why=_MESSAGE)
