"""The claims of thesis chapters 3 and 4 and section 6.1, tested on the timing model."""

from collections.abc import Iterator, Mapping
from statistics import fmean

from cmsim.analysis.documents import Analysis
from cmsim.reproduction.claims import Paper, Row, listed, only, without

_TABLE_2 = Paper("CryptoManiac thesis, Table 2's Alpha", tolerance=0.25)
_CHAPTER_3 = Paper("CryptoManiac thesis, chapter 3")
_EXTENSIONS = Paper("CryptoManiac thesis, chapter 4 and section 6.1")
_LEANER = (
    "The thesis ran compiled C. Ours are unrolled kernels that keep their state in registers and "
    "branch only between blocks. That is the likely cause; we do not have its programs."
)
_RC4 = (
    "Our RC4 is bound by a chain of 7 cycles a byte, in which each load waits for the address of "
    "the last store. No extension shortens it."
)


def rows(found: Mapping[str, Analysis]) -> Iterator[Row]:
    yield from _throughput(found["throughput"])
    yield from _bottlenecks(found["bottlenecks"].table("speed"))
    yield from _profiles(found)
    yield from _operations(found["extensions"])
    yield from _speedups(found["extensions"])


def _throughput(found: Analysis) -> Iterator[Row]:
    per_round, rates, paper = found.table("round"), found.table("rate"), _CHAPTER_3
    for cipher, published in per_round["cycles (published)"].items():
        count = per_round["instructions"][cipher]
        why = f"{_LEANER} Our {count:.0f} a round would take its time at an IPC of {count / published:.1f}."
        yield _TABLE_2.figure(f"Cycles a round: {cipher}", published, per_round["cycles"][cipher], why)
    why = "It takes a real Alpha 21264."
    yield paper.untested("The model is close to a real Alpha", "within 10%; MARS 11%, Twofish 15%", why)
    rate = rates["4W"]
    for cipher, published in (("3des", 7.32), ("aes-128", 48.51), ("rc4", 88.16)):
        yield paper.figure(f"Bytes in 1,000 cycles: {cipher}", published, rate[cipher], _LEANER)
    yield paper.ranks("The slowest cipher", ["3des"], rate, _LEANER, least=True)
    yield paper.ranks("The fastest cipher", ["rc4"], rate, _LEANER)
    ratio = rate["rc4"] / rate["3des"]
    yield paper.holds("RC4 against 3DES", "over 10 times", ratio > 10, f"{ratio:.1f} times", _LEANER)
    room = {cipher: 100 * (rates["DF"][cipher] / rate[cipher] - 1) for cipher in rate}
    yield paper.limit(
        "DF's gain on Blowfish, IDEA and RC6", 20, only(room, ("blowfish", "idea", "rc6")), _LEANER
    )
    why = f"{_LEANER} That leaves less for a wider machine to overlap."
    for cipher, published in (("mars", 29), ("twofish", 76)):
        yield paper.figure(f"DF's gain on {cipher}", published, room[cipher], why, "%")
    yield paper.ranks("DF gains most on", ["rc4", "aes-128"], room, _LEANER)


def _bottlenecks(speed: dict[str, dict[str, float]]) -> Iterator[Row]:
    loss = {name: {cipher: 100 * (1 - it) for cipher, it in row.items()} for name, row in speed.items()}
    reasons = {"window": "With no other limit, 256 entries hold 13 bytes of our RC4, which is enough."}
    for name, published in (("branch", []), ("mem", []), ("alias", ["rc4"]), ("window", ["rc4"])):
        hurt = {cipher: it for cipher, it in loss[name].items() if it > 2}
        claim, ours = f"Ciphers that {name} slows (by over 2%)", listed(hurt, "%") or "none"
        yield _CHAPTER_3.holds(
            claim, ", ".join(published) or "none", list(hurt) == published, ours, reasons.get(name, _LEANER)
        )
    mean = {name: fmean(row.values()) for name, row in loss.items() if name != "all"}
    yield _CHAPTER_3.ranks("The bottlenecks that cost most (%)", ["issue", "res"], mean, _LEANER)
    yield _CHAPTER_3.ranks("Issue width costs most on (%)", ["aes-128", "rc4"], loss["issue"], _LEANER)
    yield _CHAPTER_3.untested(
        "A load in RC4 meets an earlier store", "1 in 256", "It follows from the table's size."
    )


def _profiles(found: Mapping[str, Analysis]) -> Iterator[Row]:
    paper, share = _CHAPTER_3, found["setup"].table("share")

    def at(length: str, *ciphers: str) -> dict[str, float]:
        return {cipher: share[cipher][length] for cipher in ciphers}

    why = "Our key setup moves each bit of a DES key by shifts and masks, and 16 bytes are only two blocks."
    yield paper.limit(
        "Setup is small for 3DES and IDEA, even on 16 bytes", 20, at("16B", "3des", "idea"), why
    )
    others = at("4KiB", "mars", "rc4", "rc6", "aes-128", "twofish")
    yield paper.limit("Setup of five others on 4 KiB", 10, others, _LEANER)
    blowfish = only(share["blowfish"], ("16KiB", "64KiB"))
    agrees = blowfish["16KiB"] > 10 > blowfish["64KiB"]
    yield paper.holds(
        "Blowfish's setup falls under 10%", "at about 64 KiB", agrees, listed(blowfish, "%"), _LEANER
    )
    block = 16 * found["throughput"].table("round")["cycles"]["blowfish"]
    blocks = found["setup"].table("cycles")["key setup"]["blowfish"] / block
    yield paper.figure("Blowfish's setup, in encryptions", 520, blocks, _LEANER)
    roles = found["operations"].table("share")
    yield paper.ranks("Most given to multiplication (%)", ["idea", "rc6"], roles["multiply"], _LEANER)
    named = ["blowfish", "3des", "aes-128", "twofish"]
    yield paper.ranks("Most given to substitution (%)", named, roles["substitution"], _LEANER)
    repeats = found["value-prediction"].table("repeats")
    means = listed({"at most": max(repeats["results that ever change"].values())}, "%")
    why = f"Some results are flags or few bits wide. A cipher's mean over changing results is {means}."
    yield paper.figure(
        "The best last-value prediction", 6.3, max(repeats["the best of those"].values()), why, "%"
    )


def _operations(found: Analysis) -> Iterator[Row]:
    stated = {
        ("constant rotate", "base"): {"instructions": 3, "cycles": 2},
        ("variable rotate", "base"): {"instructions": 4, "cycles": 3},
        ("S-box lookup", "base"): {"instructions": 3, "cycles": 5},
        ("S-box lookup", "extended"): {"instructions": 1, "cycles": 2},
        ("modular multiply", "extended"): {"cycles": 4},
        ("32-bit permutation", "base"): {"instructions": 39},
        ("32-bit permutation", "extended"): {"instructions": 7, "cycles": 3},
    }
    why = "Ours is DES's P, with a shift and a mask for each distance. The thesis does not name its own."
    for (operation, side), figures in stated.items():
        for unit, published in figures.items():
            yield _EXTENSIONS.figure(
                f"A {operation}, {side}: {unit}", published, found.table(unit)[side][operation], why
            )


def _speedups(found: Analysis) -> Iterator[Row]:
    paper, speedup = _EXTENSIONS, found.table("speedup")
    plain, gain = speedup["Orig/4W"], {cipher: 100 * (it - 1) for cipher, it in speedup["Opt/4W"].items()}
    why = "Many of our rotates are off the critical path, or are merged into a shift."
    for cipher, published in (("mars", 40), ("rc6", 24)):
        yield paper.figure(
            f"Time added to {cipher} without rotates", published, 100 * (1 / plain[cipher] - 1), why, "%"
        )
    yield paper.figure("Mean gain of the extensions", 59, fmean(gain.values()), _LEANER, "%")
    over_plain = fmean(100 * (speedup["Opt/4W"][cipher] / plain[cipher] - 1) for cipher in plain)
    yield paper.figure("Mean gain over a base without rotates", 74, over_plain, _LEANER, "%")
    yield paper.ranks("The greatest gain (%)", ["idea"], gain, _LEANER)
    yield paper.ranks(
        "The least gain (%)", ["rc6"], gain, f"{_RC4} RC6 is next, at {gain['rc6']:.0f}%.", least=True
    )
    stated = {"idea": 159, "aes-128": 100} | dict.fromkeys(("blowfish", "3des", "rc4", "twofish"), 50)
    for cipher, published in stated.items():
        why = (
            _RC4
            if cipher == "rc4"
            else "Lookups and rotates are a larger share of our kernel than of compiled C."
        )
        yield paper.figure(f"Gain of {cipher}", published, gain[cipher], why, "%")
    why = "Our Twofish waits for its lookups, not for issue slots; so faster S-box caches still help it."
    for cipher in ("aes-128", "twofish"):
        yield paper.figure(f"IPC of {cipher} on 4W", 4, found.table("ipc")["Opt/4W"][cipher], why)
        more = {cipher: 100 * (speedup["Opt/4W+"][cipher] / speedup["Opt/4W"][cipher] - 1)}
        yield paper.limit(f"{cipher} gains nothing on 4W+", 2, more, why)
    behind = {cipher: 100 * (1 - it / speedup["Opt/DF"][cipher]) for cipher, it in speedup["Opt/8W+"].items()}
    yield paper.limit("All but RC4 reach DF's speed on 8W+: the gap", 10, without(behind, "rc4"), _LEANER)
