"""The JSON access logs of Traefik and Caddy. Both can write their other messages to the same file."""

from collections.abc import Iterator
from typing import NamedTuple

from cmsim_traces.readers.logs import json_lines
from cmsim_traces.readers.logs.entries import requests
from cmsim_traces.readers.logs.fields import Vocabulary
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source
from cmsim_traces.units import SECOND, TIME_UNITS

_JSON_MESSAGE = r'^\s*\{.*"(?:msg|message)": ?"[^"].*\}\s*$'


class _Server(NamedTuple):
    sign: str  # a pattern that only its records of requests have
    vocabulary: Vocabulary
    messages: str

    def recognises(self, source: Source) -> bool:
        return bool(json_lines.records(source, self.sign))

    def read(self, source: Source) -> Iterator[Records]:
        sample = json_lines.records(source, self.sign) or json_lines.records(source)
        return requests(source, json_lines.entries(source, self.vocabulary, sample, self.messages))

    def format(self, name: str) -> Format:
        return Format(name, "network", self.recognises, self.read, has_units=True, has_names=True)


TRAEFIK = _Server(
    sign=r'(?i)"DownstreamContentSize":',
    vocabulary=Vocabulary(
        times={"startutc": "start", "startlocal": "start", "time": "end"},
        durations={"duration": TIME_UNITS["ns"]},
        others={
            "bytes": ("downstreamcontentsize",),
            "peer": ("clientaddr",),
            "port": ("clientport",),
            "tls": ("requestscheme",),
            "device": ("requesthost", "routername"),
        },
        last_resorts=("clienthost",),
    ),
    messages=rf'{_JSON_MESSAGE}|^time="[^"]*" level=|^\S+ \S*(?:TRC|DBG|INF|WRN|ERR)',
).format("traefik")

CADDY = _Server(
    sign=r'(?i)"logger": ?"http\.log\.access|"msg": ?"handled request"',
    vocabulary=Vocabulary(
        times={"ts": "end"},
        durations={"duration": SECOND},
        others={
            "bytes": ("size",),
            "client": ("request.remote_ip",),
            "port": ("request.remote_port",),
            "peer": ("request.remote_addr",),  # before version 2.5
            "resumed": ("request.tls.resumed",),
            "tls": ("request.tls.version",),
            "device": ("request.host",),
        },
        last_resorts=("request.client_ip",),
    ),
    messages=_JSON_MESSAGE,
).format("caddy")
