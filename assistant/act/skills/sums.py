"""Sums and percentages."""

from assistant.act.arithmetic import evaluate
from assistant.act.skill import Job, Outcome, skill


@skill("Calculate")
def calculate(job: Job) -> Outcome:
    left, sign, right = (job.slots.get(slot) for slot in ("left", "operator", "right"))
    if job.command.chosen:  # "And times two?"
        left = job.command.chosen[0]
    if "expression" in job.slots or None in (left, sign, right):
        expression, sign = job.need("expression", "sums.ask"), None
    else:
        expression = f"100 * {left} / {right}" if sign == "share" else f"{left} {sign} {right}"
    try:
        value = evaluate(expression)
    except ZeroDivisionError:
        job.refuse("sums.by_zero")
    except OverflowError:
        job.refuse("sums.too_large")
    except ValueError:
        job.refuse("sums.undefined")
    result = job.say.number(int(value) if value.denominator == 1 else float(value))
    text = job.say("sums.share" if sign == "share" else "sums.result", result=result)
    return Outcome(text, [result.replace(",", "")], subject=(str(value),))
