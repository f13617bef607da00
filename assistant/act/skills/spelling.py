"""Spelling a word aloud."""

from assistant.act.skill import Job, Outcome, skill

MOST_LETTERS = 60


@skill("Spell")
def spell(job: Job) -> Outcome:
    word = job.need("word", "spelling.ask")
    letters = [letter.upper() for letter in word if letter.isalnum()]
    if len(letters) > MOST_LETTERS:
        job.refuse("spelling.too_long")
    return job.reply("spelling.spelled", "".join(letters), word=word, letters=job.say("values.comma").join(letters))
