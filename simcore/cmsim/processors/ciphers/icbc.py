"""Interleaved CBC: a message's Iblocks are dealt to the chains in turn, and each chain is plain CBC."""

from collections.abc import Sequence


def deal(message: bytes, chains: int, iblock_bytes: int) -> list[bytes]:
    """The last Iblock may be short, and a chain may get none."""
    iblocks = [message[at : at + iblock_bytes] for at in range(0, len(message), iblock_bytes)]
    return [b"".join(iblocks[chain::chains]) for chain in range(chains)]


def gather(parts: Sequence[bytes], iblock_bytes: int) -> bytes:
    return b"".join(
        part[at : at + iblock_bytes] for at in range(0, len(parts[0]), iblock_bytes) for part in parts
    )
