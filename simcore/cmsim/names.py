"""The names of algorithms and built-in elements. Letter case never matters."""

from cmsim_traces.errors import unknown

CIPHER_NAMES = (
    "3des", "blowfish", "idea", "mars", "rc4", "rc6", "aes-128", "twofish", "aes-192", "aes-256", "des",
)  # fmt: skip
ELEMENT_NAMES = (
    "cm-4wc", "cm-3wc", "cm-2wc", "cm-4wnc", "hifn-7751", "alpha-21264", "alpha-21264-ext", "cm-8wc",
)  # fmt: skip
OWN_NAME = r"[a-z0-9][a-z0-9._+-]{0,39}"  # of a user's element or cipher
_ALIASES = {"rijndael": "aes-128", "aes": "aes-128"}


def fold_cipher(name: str) -> str:
    folded = name.strip().lower()
    return _ALIASES.get(folded, folded)


def cipher_name(name: str, own: tuple[str, ...] = ()) -> str:
    """`own` are the algorithms that a study's own elements bring."""
    if fold_cipher(name) not in CIPHER_NAMES + own:
        raise unknown("cipher", name, CIPHER_NAMES + own)
    return fold_cipher(name)


def element_name(name: str) -> str:
    if name.strip().lower() not in ELEMENT_NAMES:
        raise unknown("element", name, ELEMENT_NAMES)
    return name.strip().lower()
