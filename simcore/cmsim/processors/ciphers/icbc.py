"""Interleaved CBC: a message's Iblocks are dealt to the chains in turn, and each chain is plain CBC."""

from collections.abc import Sequence


def deal(message: bytes, chains: int, iblock_bytes: int) -> list[bytes]:
    """Each chain's part of the message. The last Iblock may be short, and a chain may get none."""
    iblocks = [message[at : at + iblock_bytes] for at in range(0, len(message), iblock_bytes)]
    return [b"".join(iblocks[chain::chains]) for chain in range(chains)]


def gather(parts: Sequence[bytes], iblock_bytes: int) -> bytes:
    """The message that `deal` made these parts from."""
    starts = range(0, len(parts[0]), iblock_bytes)
    return b"".join(part[start : start + iblock_bytes] for start in starts for part in parts)
