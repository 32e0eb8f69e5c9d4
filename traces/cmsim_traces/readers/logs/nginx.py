"""The variables of nginx's `log_format`."""

import re

from cmsim_traces.readers.logs.fields import Vocabulary
from cmsim_traces.readers.logs.template import (
    LIST,
    NUMBER,
    TEXT,
    WEB_DATE,
    WORD,
    Piece,
    Template,
    Variable,
    pieces_of,
)
from cmsim_traces.units import SECOND

VOCABULARY = Vocabulary(
    times={"msec": "end", "time_iso8601": "end", "time_local": "end"},
    durations={"request_time": SECOND, "session_time": SECOND},
    others={
        "bytes": ("body_bytes_sent", "bytes_sent"),
        "client": ("remote_addr",),
        "port": ("remote_port",),
        "connection": ("connection",),
        "turn": ("connection_requests",),
        "resumed": ("ssl_session_reused",),
        "tls": ("ssl_protocol", "ssl_cipher", "scheme", "https"),
        "device": ("server_name", "host", "http_host", "ssl_server_name", "server_port"),
    },
    last_resorts=(
        "realip_remote_addr",
        "http_x_forwarded_for",
        "proxy_add_x_forwarded_for",
        "http_x_real_ip",
    ),
)
VARIABLE = re.compile(r"\$(?:\{(\w+)\}|([A-Za-z_]\w*|\d))", re.ASCII)
# The shape of the first of these patterns that a variable's name matches.
_SHAPES = {
    r"time_local": WEB_DATE,
    r"time_iso8601": r"[-+0-9T:Z]+",
    r"upstream_(http|cookie|trailer)_.*": TEXT,
    r"upstream_.*|.*forwarded_for": LIST,
    r"(sent_)?http_.*|cookie_.*|request|request_body|remote_user|uri|document_uri|ssl_client_._dn.*": TEXT,
    r"msec|status|(body_)?bytes_(sent|received)|(request|session)_(time|length)": NUMBER,
    r"connection(_requests)?|(remote|server)_port": NUMBER,
    r".*_addr|host|request_uri|args|query_string|arg_.*|server_protocol": WORD,
}


def template(text: str) -> Template:
    pieces: list[Piece] = []
    end = 0
    for found in VARIABLE.finditer(text):
        name = (found[1] or found[2]).lower()
        shape = next((shape for names, shape in _SHAPES.items() if re.fullmatch(names, name)), None)
        pieces += [text[end : found.start()], Variable(f"${name}", shape)]
        end = found.end()
    pieces.append(text[end:])
    return Template(pieces_of(pieces), VOCABULARY.with_prefix("$"), composed={})
