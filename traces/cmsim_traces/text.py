"""Finds the encoding of any text file that a user gives: a trace, a study, an element or a kernel."""

import chardet

WITH_BYTE_ORDER_MARK = ("utf-8-sig", "utf-16", "utf-32")
_UNICODE = (*WITH_BYTE_ORDER_MARK, "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")


def encoding_of(data: bytes, *, otherwise: str) -> str:
    """The form of Unicode that `data` is written in, or `otherwise` if it is in none.

    Only one 8-bit encoding is offered to chardet, because a few accents are too little to choose among them.
    """
    detected = chardet.detect(
        data,
        include_encodings=(*_UNICODE, otherwise),
        no_match_encoding=otherwise,
        max_bytes=max(len(data), 1),
        compat_names=False,
    )
    return detected["encoding"] or otherwise  # chardet names none for what it takes to be binary
