"""Runs a graph on the host, without a machine. This is where key setup runs."""

from collections.abc import Callable, Mapping, Sequence

from cmsim.processors.ciphers.graph import MESSAGE, Graph, Loop, Value, indices

_BINARY: dict[str, Callable[[int, int, int], int]] = {
    "xor": lambda a, b, bits: a ^ b,
    "and": lambda a, b, bits: a & b,
    "add": lambda a, b, bits: a + b,
    "sub": lambda a, b, bits: a - b,
    "mul": lambda a, b, bits: a * b,
    "mulmod": lambda a, b, bits: (a % 2**16 or 2**16) * (b % 2**16 or 2**16) % (2**16 + 1) % 2**16,
    "rol": lambda a, b, bits: a << b % bits | a >> -b % bits,
    "ror": lambda a, b, bits: a >> b % bits | a << -b % bits,
}


def evaluate(graph: Graph, contents: Mapping[str, bytes]) -> dict[str, bytes]:
    """Every region's contents after the graph has run. One that is not given starts as zeros."""
    memory = {
        name: bytearray(contents.get(name, region.data or b"").ljust(region.size, b"\0"))
        for name, region in graph.regions.items()
    }
    known = {graph.length: len(contents.get(MESSAGE.name, b""))}

    def read(values: Sequence[Value]) -> list[int]:
        return [value.detail if value.op == "const" else known[value] for value in values]

    def run(nodes: Sequence[Value | Loop]) -> None:
        for node in nodes:
            if isinstance(node, Value):
                known[node] = _compute(node, read(node.args), memory) & (1 << node.bits) - 1
                continue
            state = read(node.initial)
            for index in indices(node.start, read([node.stop])[0], node.step):
                known.update(zip((node.index, *node.carried), (index % 2**32, *state), strict=True))
                run(node.body)
                state = read(node.following)
            known.update(zip(node.results, state, strict=True))

    run(graph.body)
    return {name: bytes(data) for name, data in memory.items()}


def _compute(node: Value, args: list[int], memory: Mapping[str, bytearray]) -> int:
    if node.op in _BINARY:
        return _BINARY[node.op](args[0], args[1], node.bits)
    if node.op == "resize":
        return args[0]
    if node.op == "permute":
        return sum(
            (args[0] >> source & 1) << bit for bit, source in enumerate(node.detail) if source is not None
        )
    region, where = node.detail
    data, size = memory[region.name], node.bits // 8
    start = 4 * (args[0] >> 8 * where & 255) if node.op == "sbox" else args[0] + where
    if not 0 <= start <= len(data) - size:
        raise IndexError(f"byte {start} is outside {region.name!r}")
    if node.op == "store":
        data[start : start + size] = args[1].to_bytes(size, "little")
    return int.from_bytes(data[start : start + size], "little")
