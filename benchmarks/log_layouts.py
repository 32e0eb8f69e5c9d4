"""The layouts of the logs that `imports` times, and how cmsim and GoAccess are told to read each."""

import re
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import polars as pl

AGENT = (
    "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Safari/537.36"
)
COMBINED = (
    f'<address> - - [<web_date> +0000] "GET <path> HTTP/1.1" 200 <size> "https://example.org/" "{AGENT}"'
)
WEB_DATES = ("--date-format=%d/%b/%Y", "--time-format=%H:%M:%S")
ISO_DATES = ("--date-format=%Y-%m-%d", "--time-format=%H:%M:%S")


class Log(NamedTuple):
    line: str  # with <names> for the values of `line_of`
    goaccess_options: tuple[str, ...]
    options: tuple[str, ...] = ()
    heading: str = ""


LOGS = {
    "combined": Log(COMBINED, ("--log-format=COMBINED",)),
    "log-format": Log(
        f"{COMBINED} <unix_time> <took_seconds> <client> <turn> .",
        ('--log-format=%h %^[%d:%t %^] "%r" %s %b "%R" "%u" %^ %T %^', *WEB_DATES),
        options=(
            "--log-format",
            '$remote_addr - $remote_user [$time_local] "$request" $status $body_bytes_sent "$http_referer" '
            '"$http_user_agent" $msec $request_time $connection $connection_requests $ssl_session_reused',
        ),
    ),
    "aws-alb": Log(
        "https <day>T<clock>.<ms>000Z app/shop/0a1b2c3d4e5f6071 <address>:<port> 10.0.0.5:8080 0.000 "
        f'<took_seconds> 0.000 200 200 420 <size> "GET https://example.org:443<path> HTTP/1.1" "{AGENT}" '
        "ECDHE-RSA-AES128-GCM-SHA256 TLSv1.2 arn:aws:elasticloadbalancing:eu-west-1:0:targetgroup/shop/0011 "
        '"Root=1-00000000-000000000000000000000000" "example.org" "session-reused" 0 <day>T<clock>.000000Z '
        '"forward" "-" "-" "10.0.0.5:8080" "200" "-" "-"',
        ("--log-format=AWSALB",),
    ),
    "cloudfront": Log(
        "<day> <clock> AMS1 <size> <address> GET cdn.example <path> 200 https://example.org/ "
        f"{AGENT.replace(' ', '%20')} <took_seconds> TLSv1.3 <port>".replace(" ", "\t"),
        (r"--log-format=%d\t%t\t%^\t%b\t%h\t%m\t%v\t%U\t%s\t%R\t%u\t%T\t%K\t%^", *ISO_DATES),
        heading="#Version: 1.0\n#Fields: date time x-edge-location sc-bytes c-ip cs-method cs(Host) "
        "cs-uri-stem sc-status cs(Referer) cs(User-Agent) time-taken ssl-protocol c-port\n",
    ),
    "haproxy": Log(
        "<address>:<port> [<web_date>.<ms>] https~ shop/web1 0/0/1/9/<took_ms> 200 <size> - - ---- "
        '3/3/1/1/0 0/0 "GET <path> HTTP/1.1"',
        ('--log-format=%h:%^ [%d:%t.%^] %^ %^ %^/%^/%^/%^/%L %s %b %^"%r"', *WEB_DATES),
    ),
    "envoy": Log(
        '[<day>T<clock>.<ms>Z] "GET <path> HTTP/1.1" 200 - 420 <size> <took_ms> 9 "<address>" '
        f'"{AGENT}" "00000000-0000-0000-0000-000000000000" "example.org" "10.0.0.5:8080"',
        ('--log-format=[%dT%t.%^] "%r" %s %^ %^ %b %L %^ "%h" "%u" %^', *ISO_DATES),
    ),
}


def line_of(log: Log) -> "pl.Expr":
    """A line of the log, from the columns `stamp_ms`, `took_ms`, `client`, `object` and `size`."""
    import polars as pl  # here, to keep the process that measures memory small

    def with_three_decimals(thousandths: pl.Expr) -> pl.Expr:
        return pl.format("{}.{}", thousandths // 1000, (thousandths % 1000).cast(pl.String).str.zfill(3))

    date = pl.from_epoch("stamp_ms", "ms").dt
    client = pl.col("client")
    values = {
        "address": pl.format("10.{}.{}.{}", *(client // 256**place % 256 for place in (2, 1, 0))),
        "port": 30_000 + client % 20_000,
        "turn": pl.col("object") % 9 + 1,
        "path": pl.format("/images/{}.gif", "object"),
        "web_date": date.strftime("%d/%b/%Y:%H:%M:%S"),
        "day": date.strftime("%Y-%m-%d"),
        "clock": date.strftime("%H:%M:%S"),
        "ms": date.strftime("%3f"),
        "unix_time": with_three_decimals(pl.col("stamp_ms")),
        "took_seconds": with_three_decimals(pl.col("took_ms")),
    }
    pieces = re.split(r"<(\w+)>", log.line)  # text and names in turn
    return pl.concat_str(
        values.get(piece, pl.col(piece)) if place % 2 else pl.lit(piece) for place, piece in enumerate(pieces)
    )
