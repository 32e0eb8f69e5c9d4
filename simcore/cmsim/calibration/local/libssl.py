"""The machine's own OpenSSL library, through ctypes.

Python's `ssl` module would not do: it can choose neither a TLS 1.3 cipher nor a hybrid key exchange,
and many builds of Python carry another OpenSSL than the one that the machine's servers use.
"""

import ctypes
from collections.abc import Callable
from contextlib import ExitStack
from ctypes import c_char_p, c_int, c_long, c_size_t, c_ulong
from typing import Any

from cmsim_traces.errors import InputError

DEFAULT_LIBRARY = "libssl.so.3"

Handle = int  # the address of something that OpenSSL made
_HANDLE = c_size_t  # unlike c_void_p, it is a plain integer to Numba too
# Each function's result, and then its arguments.
_PROTOTYPES: dict[str, tuple[Any, ...]] = {
    "BIO_new": (_HANDLE, _HANDLE),
    "BIO_s_mem": (_HANDLE,),
    "BIO_s_null": (_HANDLE,),
    "BIO_up_ref": (c_int, _HANDLE),
    "ERR_clear_error": (None,),
    "ERR_peek_error": (c_ulong,),
    "ERR_reason_error_string": (c_char_p, c_ulong),
    "EVP_CIPHER_CTX_free": (None, _HANDLE),
    "EVP_CIPHER_CTX_new": (_HANDLE,),
    "EVP_CIPHER_CTX_set_padding": (c_int, _HANDLE, c_int),
    "EVP_CIPHER_fetch": (_HANDLE, _HANDLE, c_char_p, c_char_p),
    "EVP_CIPHER_free": (None, _HANDLE),
    "EVP_CIPHER_get_flags": (c_ulong, _HANDLE),
    "EVP_CipherInit_ex": (c_int, _HANDLE, _HANDLE, _HANDLE, _HANDLE, _HANDLE, c_int),
    "EVP_CipherUpdate": (c_int, _HANDLE, _HANDLE, _HANDLE, _HANDLE, c_int),
    "EVP_PKEY_CTX_ctrl_str": (c_int, _HANDLE, c_char_p, c_char_p),
    "EVP_PKEY_CTX_free": (None, _HANDLE),
    "EVP_PKEY_CTX_new_from_name": (_HANDLE, _HANDLE, c_char_p, c_char_p),
    "EVP_PKEY_free": (None, _HANDLE),
    "EVP_PKEY_generate": (c_int, _HANDLE, _HANDLE),
    "EVP_PKEY_keygen_init": (c_int, _HANDLE),
    "OpenSSL_version": (c_char_p, c_int),
    "SSL_CTX_ctrl": (c_long, _HANDLE, c_int, c_long, c_char_p),
    "SSL_CTX_free": (None, _HANDLE),
    "SSL_CTX_new": (_HANDLE, _HANDLE),
    "SSL_CTX_set_ciphersuites": (c_int, _HANDLE, c_char_p),
    "SSL_CTX_use_PrivateKey": (c_int, _HANDLE, _HANDLE),
    "SSL_CTX_use_certificate": (c_int, _HANDLE, _HANDLE),
    "SSL_SESSION_free": (None, _HANDLE),
    "SSL_accept": (c_int, _HANDLE),
    "SSL_connect": (c_int, _HANDLE),
    "SSL_free": (None, _HANDLE),
    "SSL_get1_session": (_HANDLE, _HANDLE),
    "SSL_new": (_HANDLE, _HANDLE),
    "SSL_read": (c_int, _HANDLE, _HANDLE, c_int),
    "SSL_session_reused": (c_int, _HANDLE),
    "SSL_set0_wbio": (None, _HANDLE, _HANDLE),
    "SSL_set_bio": (None, _HANDLE, _HANDLE, _HANDLE),
    "SSL_set_session": (c_int, _HANDLE, _HANDLE),
    "SSL_shutdown": (c_int, _HANDLE),
    "SSL_write": (c_int, _HANDLE, _HANDLE, c_int),
    "TLS_method": (_HANDLE,),
    "X509_free": (None, _HANDLE),
    "X509_getm_notAfter": (_HANDLE, _HANDLE),
    "X509_getm_notBefore": (_HANDLE, _HANDLE),
    "X509_gmtime_adj": (_HANDLE, _HANDLE, c_long),
    "X509_new": (_HANDLE,),
    "X509_set_pubkey": (c_int, _HANDLE, _HANDLE),
    "X509_sign": (c_int, _HANDLE, _HANDLE, _HANDLE),
}


class LibSsl(ExitStack):
    """OpenSSL's functions, under their own names. Leaving its `with` block frees all that it `owns`."""

    def __init__(self, library: str) -> None:
        super().__init__()
        try:
            loaded = ctypes.CDLL(library)
            functions = {name: loaded[name] for name in _PROTOTYPES}
        except (OSError, AttributeError) as error:
            raise InputError(
                f"cannot load OpenSSL 3.0 or later: {error}. Name its library with --libssl, "
                "or give the output of `openssl speed` instead of --local"
            ) from None
        for name, function in functions.items():
            function.restype, *function.argtypes = _PROTOTYPES[name]
            setattr(self, name, function)

    def __getattr__(self, name: str) -> Callable[..., Any]:
        """Only for type checkers, which cannot see the functions that `__init__` sets."""
        raise AttributeError(name)

    @property
    def version(self) -> str:
        """Such as `OpenSSL 3.0.19`."""
        return " ".join(self.OpenSSL_version(0).decode().split()[:2])

    def require(self, result: int, action: str) -> int:
        """The result of a function that gives 0 or less when it fails to do `action`."""
        if result > 0:
            return result
        reason = self.ERR_reason_error_string(self.ERR_peek_error())
        self.ERR_clear_error()
        detail = f" ({reason.decode()})" if reason else ""
        raise InputError(f"{self.version} on this machine cannot {action}{detail}")

    def owns(self, handle: Handle, free: Callable[[Handle], None], action: str) -> Handle:
        """Keep what a function made in order to do `action`, until the `with` block ends."""
        self.callback(free, self.require(handle, action))
        return handle
