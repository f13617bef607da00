"""Converting between units of measure."""

from functools import cache
from typing import Any

from assistant.act.skill import Job, Outcome, skill

VOLUMES = {"milliliter", "liter", "teaspoon", "tablespoon", "cup", "pint", "imperial_pint", "quart", "gallon"}


@cache
def registry() -> Any:
    import pint

    return pint.UnitRegistry()


def _quantity(job: Job, amount: float, unit: str, decimals: int) -> str:
    written = job.say.number(amount, decimals)
    return job.say("units.quantity", amount=written, unit=job.say.entry("units.names")[unit][written != "1"])


@skill("ConvertUnits")
def convert(job: Job) -> Outcome:
    from pint import PintError

    given, wanted = job.need("from_unit", "units.ask_from"), job.need("to_unit", "units.ask_to")
    if {given, wanted} & VOLUMES:  # The ounces in a cup are fluid ones.
        given, wanted = ("fluid_ounce" if unit == "ounce" else unit for unit in (given, wanted))
    parts = [(job.slots.get("amount", 1), given)]
    if "extra_amount" in job.slots and "extra_unit" in job.slots:
        parts.append((job.slots["extra_amount"], job.slots["extra_unit"]))
    try:
        amount = sum(float(registry().Quantity(*part).m_as(wanted)) for part in parts)
    except PintError:
        names = job.say.entry("units.names")
        job.refuse("units.mismatch", given=names[given][1], wanted=names[wanted][1])
    result = _quantity(job, round(amount, 12), wanted, 2)
    return job.reply("units.result", result, given=" ".join(_quantity(job, *part, 4) for part in parts), result=result)
