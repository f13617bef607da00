"""How often the built-in graph and FAQ answer, and how often they should have.

python -m tools.benchmark_answers --data DIR [--split train] [--show]
"""

import typer
from rapidfuzz import fuzz, utils

from assistant.answer import Answerer
from assistant.config import Config
from tools.labelled import Data, rows, share

ABOUT_ITSELF = {"what_is_your_name", "are_you_a_bot", "who_made_you"}
ALSO_COVERED = {"greeting", "thank_you", "change_ai_name", "change_accent", "change_language", "where_are_you_from"}
SAME_NAME = 90  # Of 100, by shared words: the labels say "Spanish Language" where we say "Spanish".


def main(data: Data, split: str = "dev", show: bool = False) -> None:
    answer = Answerer(Config()).answer
    questions = rows(data, "webquestions", split)
    right = given = 0
    for row in questions:
        if found := answer(row["question"]):
            pairs = [(ours, label) for ours in found.answers for label in row["answers"]]
            agrees = max(fuzz.token_set_ratio(*pair, processor=utils.default_process) for pair in pairs) >= SAME_NAME
            right, given = right + agrees, given + 1
            if show and not agrees:
                print(row["question"], found.reply, row["answers"][:3])
    share("WebQuestions, answered", given, len(questions))
    share("WebQuestions, answers that agree with a label", right, given)

    requests = rows(data, "clinc150", split)
    wanted = [row["text"] for row in requests if row["intent"] in ABOUT_ITSELF]
    share("CLINC150, questions about the assistant answered", sum(map(bool, map(answer, wanted))), len(wanted))
    others = [row["text"] for row in requests if row["intent"] not in ABOUT_ITSELF | ALSO_COVERED]
    answered = [(text, found.reply) for text in others if (found := answer(text))]
    share("CLINC150, requests on other subjects answered", len(answered), len(others))
    if show:
        print(*answered, sep="\n")


if __name__ == "__main__":
    typer.run(main)
