"""Says in plain words whether a prediction agrees with what was measured."""

from cmsim.prediction.documents import Outcome, Pair, Verdict
from cmsim_traces.units import format_delay

CPU_TOLERANCE = 0.1
DELAY_TOLERANCE = 0.3
LOGGED_TIMES = (
    "a logged response time includes what the model does not: the upstream, the disk, and the network to a "
    "slow client. It may also leave out what the model includes: nginx's and Apache's clocks start when "
    "they read a request, after its handshake and after any wait for a worker"
)


def cpu_verdict(cores: Pair, error_by_period: float | None) -> Verdict:
    if cores.error is None or error_by_period is None:
        cause = "no CPU figures were given" if cores.measured is None else "the CPU figures show no use"
        return Verdict(outcome="cannot tell", reason=f"CPU use is not checked, since {cause}.")
    figures = (
        f"{cores.predicted:.3g} cores against a measured {cores.measured:.3g} ({cores.error:+z.0%}), "
        f"and a period is off by {error_by_period:.0%} on average"
    )
    if error_by_period <= CPU_TOLERANCE:
        return Verdict(outcome="agrees", reason=f"CPU use agrees within {CPU_TOLERANCE:.0%}: {figures}.")
    if abs(cores.error) <= CPU_TOLERANCE:
        reason = f"CPU use agrees in total, but not over time: {figures}."
        return Verdict(outcome="disagrees", reason=reason)
    outcome: Outcome = "too low" if cores.error < 0 else "too high"
    return Verdict(outcome=outcome, reason=f"Predicted CPU use is {outcome}: {figures}.")


def delay_verdict(p99_us: Pair, resolution_us: int, cpu: Outcome, *, clock_may_start_late: bool) -> Verdict:
    """`resolution_us` is the step of the log's response times, or 0 if they are all 0.

    A delay that errs in the same direction as the `cpu` use needs no other explanation than the costs.
    """
    predicted = p99_us.predicted
    measured = p99_us.measured
    if predicted is None or measured is None:
        return Verdict(
            outcome="cannot tell", reason="Delay is not checked, since the log has no response times."
        )
    figures = f"p99 is {format_delay(predicted)} against a logged {format_delay(measured)}"
    miss = abs(predicted - measured)
    allowed = DELAY_TOLERANCE * measured
    if not resolution_us or (resolution_us > allowed and miss <= allowed + resolution_us):
        steps = f"come in steps of {format_delay(resolution_us)}" if resolution_us else "are all 0"
        reason = f"Delay cannot be checked, since the log's response times {steps}: {figures}."
        return Verdict(outcome="cannot tell", reason=reason)
    if miss <= allowed:
        reason = f"Delay agrees within {DELAY_TOLERANCE:.0%}: {figures} ({p99_us.error:+z.0%})."
        return Verdict(outcome="agrees", reason=reason)
    if predicted < measured:
        reason = f"Predicted delay is too low: {figures}."
        if cpu != "too low":
            reason += " The rest may be the upstream's or the network's, which more cores would not shorten."
        return Verdict(outcome="too low", reason=reason)
    if cpu == "too high" or not clock_may_start_late:
        return Verdict(outcome="too high", reason=f"Predicted delay is too high: {figures}.")
    reason = (
        f"Delay is not confirmed: {figures}. Either the prediction is too high, or the log's clock starts "
        "after the handshake and the wait for a worker. A load tester's own results would tell."
    )
    return Verdict(outcome="cannot tell", reason=reason)


def overall_verdict(element: str, cpu: Verdict, delay: Verdict) -> str:
    checked = {"CPU use": cpu.outcome, "delay": delay.outcome}
    agreeing = " and ".join(name for name, outcome in checked.items() if outcome == "agrees")
    unchecked = " and ".join(name for name, outcome in checked.items() if outcome == "cannot tell")
    wrong = " or ".join(name for name, outcome in checked.items() if outcome not in ("agrees", "cannot tell"))
    if not agreeing and not wrong:
        return f"{element} is not validated: nothing that was measured can check it."
    if not agreeing:
        sentence = f"{element} does not predict this server's {wrong}"
    else:
        sentence = f"{element} predicts this server's {agreeing}"
        if wrong:
            sentence += f", but not its {'logged delay' if wrong == 'delay' else wrong}"
    return f"{sentence}; its {unchecked} could not be checked." if unchecked else f"{sentence}."
