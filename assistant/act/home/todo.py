"""The hub's to-do lists."""

from collections.abc import Callable, Sequence

from assistant.act.home.targets import available, connected, on_hub, send
from assistant.act.skill import Job, Outcome, ServiceCall
from assistant.understand.home import Entity
from assistant.understand.names import Names


def every(job: Job) -> list[Entity]:
    return job.world.hub.entities("todo") if job.world.hub else []


def title(job: Job, entity: Entity) -> str:
    """Without the word "list", which the replies add."""
    return entity.name.casefold().removesuffix(job.say("lists.titled", name=""))


def named(job: Job, name: str) -> Entity | None:
    """With the hub down and its lists unknown, starting one of our own would split the list in two."""
    if job.world.hub and not job.world.hub.home:
        connected(job)
    labels = [(label, one) for one in every(job) for label in (one.name, title(job, one), *one.aliases)]
    return next(iter(Names(labels, job.language).find(name)), None)


def _open_items(job: Job, entity: Entity) -> list[str]:
    answer = connected(job).call(ServiceCall("todo", "get_items", (entity.id,), {"status": "needs_action"}), True)
    return [item["summary"] for item in answer[entity.id]["items"]]


def add(job: Job, entity: Entity, items: Sequence[str]) -> Outcome:
    available(job, [entity])
    calls, undo = (
        [ServiceCall("todo", service, (entity.id,), {"item": item}) for item in items]
        for service in ("add_item", "remove_item")
    )
    return send(job, calls, job.say("lists.added", name=title(job, entity), items=job.say.listing(items)), undo)


def remove(job: Job, entity: Entity, said: str) -> Outcome:
    def work() -> Outcome:
        found = Names(((item, item) for item in _open_items(job, entity)), job.language).find(said)
        item = found[0] if found else job.refuse("lists.absent", name=title(job, entity), items=said)
        tick, untick = (
            ServiceCall("todo", "update_item", (entity.id,), {"item": item, "status": status})
            for status in ("completed", "needs_action")
        )
        connected(job).call(tick)
        return Outcome(
            job.say("lists.removed", name=title(job, entity), items=item), reversible=False, reversal=(untick,)
        )

    return on_hub(job, work)


def read(job: Job, entity: Entity, report: Callable[[str, list[str]], Outcome]) -> Outcome:
    return on_hub(job, lambda: report(title(job, entity), _open_items(job, entity)), reversible=True)
