"""Small talk, and what needs no more than a word in reply."""

from assistant.act.ringing import silence
from assistant.act.skill import Job, Outcome, skill

REPLIES = {
    "HassNevermind": "ok",
    "Deny": "ok",
    "Confirm": "nothing_asked",
    "Thanks": "welcome",
    "Negated": "wont",
    "Help": "help",
    "HassRespond": "help",
    "FollowUp": "not_understood",
}


@skill(*REPLIES)
def respond(job: Job) -> Outcome:
    """ "OK" and "thanks" also stop a ringing timer."""
    intent = str(job.meaning.intent)
    if intent in ("Confirm", "Thanks", "HassNevermind") and job.meaning.exact and silence(job):
        return Outcome()
    return job.reply(f"conversation.{REPLIES[intent]}")


@skill("HassBroadcast")
def announce(job: Job) -> Outcome:
    return Outcome(job.need("message", "conversation.ask_announcement"))
