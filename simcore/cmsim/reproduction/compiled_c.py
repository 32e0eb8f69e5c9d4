"""How much of the gap between our Alpha and the thesis's is explained by its having run compiled C."""

from cmsim.analysis.documents import Table

# Measured, but not on each run, since it takes a cross compiler: the cycles in a round of gcc 12's code for
# the C in tests/kernels/plain_c, on the baseline core. tests/kernels/test_against_gcc.py measures them again.
GCC_CYCLES_PER_ROUND = {
    "3des": 19.4,
    "blowfish": 11.3,
    "idea": 44.3,
    "mars": 32.6,
    "rc4": 8.1,
    "rc6": 20.7,
    "aes-128": 29.9,
    "twofish": 18.3,
}


def explained_by_c(cipher: str, per_round: Table) -> str:
    """Why a cipher's round differs from Table 2's. `per_round` comes from the experiment `throughput`."""
    published = per_round["cycles (published)"][cipher]
    unrolled = per_round.get("cycles, unrolled", per_round["cycles"])[cipher]  # a stored run may be unrolled
    by_gcc = GCC_CYCLES_PER_ROUND[cipher]
    figures = f"A round takes {unrolled:.1f} cycles unrolled, and {by_gcc} in gcc's code for plain C."
    if by_gcc >= published:
        return f"{figures} So compiled C can explain the whole gap to {published}; our rolled code is leaner."
    share = max(0, (by_gcc - unrolled) / (published - unrolled))
    return (
        f"{figures} So compiled C explains {share:.0%} of the gap to {published}. "
        f"The cause of the other {published - by_gcc:.1f} cycles is unknown."
    )
