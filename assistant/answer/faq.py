"""Questions that have a written answer."""

from pathlib import Path

from assistant.answer.index import Index
from assistant.answer.result import Answer
from assistant.understand.tokens import tokeniser
from assistant.yaml_file import read_yaml

# Chosen on the training splits of CLINC150, SLURP and WebQuestions: see `tools/benchmark_answers.py`.
MIN_COSINE = 0.65
MIN_COSINE_WITH_NEW_WORD = 0.8  # A word that the FAQ never uses is often the very thing that is asked about.


class Faq:
    def __init__(self, path: Path, language: str) -> None:
        content = read_yaml(path)
        self._source = content["source"]
        self._words = tokeniser(language).words
        self._courtesies = set(self._words(content["courtesies"]))
        pairs = [(question, entry["answer"]) for entry in content["entries"] for question in entry["questions"]]
        self._vocabulary = set(self._words(" ".join([content["fillers"], *(question for question, _ in pairs)])))
        pairs += [(question, None) for question in content["unanswered"]]
        self._answers = [answer for _, answer in pairs]
        self._index = Index("faq", [self._plain(question) for question, _ in pairs], language)

    def answer(self, question: str) -> Answer | None:
        question = self._plain(question)
        ((at, cosine),) = self._index.nearest(question, 1)
        familiar = self._vocabulary.issuperset(self._words(question))
        if (reply := self._answers[at]) and cosine >= (MIN_COSINE if familiar else MIN_COSINE_WITH_NEW_WORD):
            return Answer(reply, [reply], self._source, cosine)
        return None

    def _plain(self, question: str) -> str:
        """Without its polite words, which move a short question's vector as much as its subject does."""
        words = self._words(question)
        return " ".join([word for word in words if word not in self._courtesies] or words)
