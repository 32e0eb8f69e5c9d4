"""The settings of the simulated system, which docs/model.md defines. A profile fills in some of them."""

from contextlib import suppress
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from cmsim.elements.custom import device_of
from cmsim.elements.files import ElementSpec
from cmsim.engines.contract import MAX_PROCESSORS
from cmsim.published import thesis
from cmsim.support.fields import Number, Rate, Settings, Size, Time, is_unset
from cmsim.support.names import fold_cipher
from cmsim_traces.errors import InputError
from cmsim_traces.read_options import AnyCase
from cmsim_traces.units import parse_size, parse_time

_Count = Annotated[int, Number]
_Limit = Annotated[int, Field(ge=1, lt=2**31), Number] | None
_Amount = Annotated[float, Field(gt=0, lt=10**15), Number] | None


def pairs(value: object) -> object:
    """A mapping may be written as `a=1, b=2`."""
    if not isinstance(value, str):
        return value
    items = [item.partition("=") for item in value.split(",") if item.strip()]
    return {name.strip(): amount.strip() or "1" for name, _, amount in items}


def _members(value: object) -> object:
    """A pool may be written as a mapping from element to count."""
    value = pairs(value)
    if isinstance(value, dict):
        return [{"element": name, "count": count} for name, count in value.items()]
    return value


def _bytes_or_zero(value: object) -> str:
    if parse_size(value) > 2**20:
        raise InputError(f"{value!r} must be at most 1MiB")
    return str(value).strip()


def _time_or_never(value: object) -> str:
    if str(value).strip().lower() == "never":
        return "never"
    parse_time(value)
    return str(value).strip()


def _share_or_logged(value: object) -> float | str:
    if str(value).strip().lower() == "logged":
        return "logged"
    with suppress(ValueError):
        share = float(str(value))
        if 0 <= share <= 1:
            return share
    raise InputError(f"{value!r:.40} must be a share from 0 to 1, or logged")


class Hosts(Settings):
    count: _Count = Field(1, ge=1, le=MAX_PROCESSORS)
    submit: Time = Field("0", description="A host's CPU time to submit one unit.")
    in_flight: _Limit = Field(
        None, description="The most units that one host has submitted and not collected."
    )
    software: ElementSpec = Field("alpha-21264", description="What a unit costs when a host does it itself.")
    cutoff: Size | None = Field(None, description="Smaller units stay on the host.")


class Collection(Settings):
    poll: Time = Field("0", description="Results are collected at multiples of this.")
    batch: _Count = Field(1, ge=1, lt=2**31, description="Or when this many are waiting,")
    timer: Time | None = Field(None, description="or the first of them has waited this long.")

    @model_validator(mode="after")
    def _has_one_way(self) -> Self:
        if self.batch > 1 and parse_time(self.poll):
            raise InputError("give either poll or batch")
        if self.batch > 1 and not parse_time(self.timer or 0):
            raise InputError("a batch needs a timer, or the last results would wait for ever")
        return self


class Bus(Settings):
    latency: Time = Field("0", description="Each way.")
    bandwidth: Rate | None = Field(None, description="Shared by both directions.")


class OutQ(Settings):
    capacity: _Limit = None


class InQ(OutQ):
    when_full: Annotated[Literal["wait", "drop", "software"], AnyCase] = "wait"


class PublicKey(Settings):
    processors: _Count = Field(2, ge=1, le=MAX_PROCESSORS, description="They do the handshakes.")
    shared: bool | None = Field(None, description="The elements do the handshakes instead.")
    handshake: Time | None = Field(
        None,
        description=f"Once per network session: the element's own, given or measured, or {thesis.HANDSHAKE}.",
    )
    resumed_handshake: Time | None = Field(None, description="The element's own, or a tenth of a full one.")
    price: _Amount = Field(None, exclude_if=is_unset, description="Of one processor, for a sizing's totals.")
    area_mm2: _Amount = Field(None, exclude_if=is_unset, description="Of one processor.")
    power_w: _Amount = Field(None, exclude_if=is_unset, description="Of one processor.")

    @model_validator(mode="before")
    @classmethod
    def _by_one_word(cls, value: object) -> object:
        word = value.strip().lower() if isinstance(value, str) else None
        return {"shared": word == "shared"} if word in ("shared", "dedicated") else value


class Keystore(Settings):
    context_load: Time | None = Field(None, description="What an element spends to change sessions.")
    latency: Time | None = Field(
        None, description=f"With bandwidth, it replaces context_load. {thesis.KEYSTORE_LATENCY} by default."
    )
    bandwidth: Rate | None = Field(None, description=f"{thesis.KEYSTORE_BANDWIDTH} by default.")
    shared_channel: bool = Field(False, description="One load at a time.")
    capacity: _Limit = Field(None, description="In sessions; the least recently loaded is evicted.")
    key_setup: Time = Field("0", description="For a session that is not in the keystore.")

    @model_validator(mode="after")
    def _eviction_costs(self) -> Self:
        if self.capacity and not parse_time(self.key_setup):
            raise InputError("a capacity needs key_setup, which is what an eviction costs")
        return self


class Sessions(Settings):
    at_start: Annotated[Literal["new", "steady", "established"] | None, AnyCase] = Field(
        None,
        exclude_if=is_unset,
        description="Every client is new; or those already connected need no handshake; or none ever does.",
    )
    framing: Annotated[Literal["none", "esp"] | None, AnyCase] = Field(
        None, exclude_if=is_unset, description="With esp, each unit carries IPsec's header, padding and tag."
    )
    parallel: Annotated[Literal["never", "by-mode", "always"] | None, AnyCase] = Field(
        None, exclude_if=is_unset, description="Whether all the units of one session may run at once."
    )
    idle_timeout: Annotated[str, BeforeValidator(_time_or_never)] | None = Field(
        None, description="Or never."
    )
    resumed: Annotated[float | Literal["logged"], BeforeValidator(_share_or_logged)] | None = Field(
        None, description="The share with a cheaper handshake. By default those that the log names, or 0."
    )
    overhead_bytes: Annotated[str, BeforeValidator(_bytes_or_zero)] | None = Field(
        None, description="On every request."
    )
    mix: Annotated[
        dict[Annotated[str, AfterValidator(fold_cipher)], Annotated[float, Number, Field(gt=0, lt=1e30)]],
        BeforeValidator(pairs),
    ] = Field(
        {}, max_length=64, description="Each cipher's weight among the sessions. It replaces `ciphers`."
    )


class Member(Settings):
    element: ElementSpec
    count: _Count = Field(1, ge=0, le=MAX_PROCESSORS)

    @model_validator(mode="after")
    def _is_no_device(self) -> Self:
        if device_of(self.element):
            raise InputError("a device cannot be in a pool; list it under elements, with its host")
        return self


class System(Settings):
    unit_bytes: Size | None = Field(None, description="The largest unit: 1500B on a network, 512B on a disk.")
    public_key: PublicKey = PublicKey()
    keystore: Keystore = Keystore()
    hosts: Hosts = Hosts()
    collection: Collection = Collection()
    bus: Bus = Bus()
    inq: InQ = InQ()
    outq: OutQ = OutQ()
    sessions: Sessions = Sessions()
    interleave: _Count = Field(1, ge=1, le=32, description="Chains that one network session has in flight.")
    scheduler: Annotated[Literal["thesis", "round-robin", "hash", "shortest-first"], AnyCase] = "thesis"
    pool: Annotated[list[Member], BeforeValidator(_members)] = Field(
        [], max_length=6, description="Further elements, beside those that `processors` counts."
    )

    @property
    def uses_software(self) -> bool:
        """Whether the hosts may do some units themselves."""
        falls_back = self.inq.capacity is not None and self.inq.when_full == "software"
        return falls_back or self.hosts.cutoff is not None
