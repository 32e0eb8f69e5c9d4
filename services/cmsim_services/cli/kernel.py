"""`cmsim kernel`."""

from typing import Annotated

import typer

from cmsim_services.cli.options import Json, text
from cmsim_services.cli.output import print_json
from cmsim_traces.errors import InputError

app = typer.Typer(help="Run cipher kernels on the instruction-set simulator.", rich_markup_mode=None)


def _hex(flag: str, digits: str) -> bytes:
    try:
        return bytes.fromhex(digits.lower().removeprefix("0x"))
    except ValueError:
        raise InputError(f"{flag}: {digits!r:.40} is not whole bytes in hexadecimal") from None


@app.command()
def run(
    algorithm: Annotated[str, typer.Argument(help="Such as aes-128, 3des or rc4.")],
    data: Annotated[str, text("--input", "HEX", "Whole blocks; nothing is padded.")],
    element: Annotated[str, text("--element", "E", "[default: cm-4wc]")] = "cm-4wc",
    mode: Annotated[str | None, text("--mode", "ecb|cbc", "[default: cbc with --iv, else ecb]")] = None,
    key: Annotated[str | None, text("--key", "HEX", "[default: zeros]")] = None,
    iv: Annotated[str, text("--iv", "HEX", "[default: zeros]")] = "",
    decrypt: Annotated[bool, typer.Option("--decrypt", help="Decrypt instead.")] = False,
    as_json: Json = False,
) -> None:
    """Encrypt or decrypt on a simulated element, and count the cycles."""
    from cmsim.elements.kernels import run_kernel

    key_bytes = None if key is None else _hex("--key", key)
    found = run_kernel(
        algorithm,
        element,
        _hex("--input", data),
        key=key_bytes,
        iv=_hex("--iv", iv),
        mode=mode,
        decrypt=decrypt,
    )
    if as_json:
        print_json({"output": found.output.hex(), "cycles": found.cycles})
    else:
        print(f"output  {found.output.hex()}\ncycles  {found.cycles}")
