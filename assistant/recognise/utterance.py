"""Decoding one stretch of speech: the grammar and free text propose, and attention and CTC judge."""

from collections.abc import Sequence
from itertools import accumulate

from assistant.audio.format import FRAME_MS
from assistant.config.hearing import Recognition
from assistant.language.transcript import expand_abbreviations, spoken_words
from assistant.recognise import competition
from assistant.recognise.ctc import Lattice
from assistant.recognise.decoder import Decoder, Tokens, Tree
from assistant.recognise.draft import Draft
from assistant.recognise.encoder import Encoding
from assistant.recognise.grammar import Grammar
from assistant.recognise.grammar_search import QUICK, THOROUGH, Effort, Sentence, search_grammar
from assistant.recognise.search import BEAM_GAP, LETTER_WEIGHT, WIDE_GAP, Search
from assistant.recognise.transcript import Hypothesis, Transcript, Word

PHONEME_WEIGHT = 0.08  # In ranking free text. Chosen as the weights in `search` were.
RESCORED = 6  # Sentences of the grammar that the decoder judges,
RESCORED_GAP = 9.0  # if their phonemes score this close to the best one's.
GRAMMAR_SLACK = 12.0  # The grammar search gives up this far below free text,
GRAMMAR_SLACK_PER_DOUBT = 2.5  # and further as free text itself scores worse.
MIN_EVIDENCE = 6.0  # The phonemes must favour a sentence over silence by this much.
NO_SPEECH = -0.7  # When Whisper's log probability of no speech is above this,
MIN_EVIDENCE_DOUBTED = 30.0  # they must favour it by this much.
OVERRUN = 10.0  # See `_overruns`.
TAIL_FRAMES = 15
WORD_LEAD_FRAMES, WORD_TAIL_FRAMES = 2, 4  # A word is heard a little before its first letter, and after its last.


class Utterance:
    def __init__(
        self,
        encoding: Encoding,
        decoder: Decoder,
        settings: Recognition,
        lead: str = "",
        attention: bool = False,
    ) -> None:
        """`lead` is a wake phrase that the sound begins with. It is heard with the rest, and left out of the text."""
        self._units, self._settings, self._vocabulary = decoder.units, settings, decoder.vocabulary
        self._speller = decoder.speller
        self.strayed: tuple[Word, ...] = ()  # After decoding: the words of free text, if the grammar lacks them.
        self.first, self._capital = 0, not lead
        self.letters, self.phonemes = encoding.letters, encoding.phonemes
        if lead:
            self.first = self._end_of(spoken_words(lead, self._units.language))
            self.letters, self.phonemes = (Lattice(x.log_probs[self.first :]) for x in (self.letters, self.phonemes))
        self.tree = Tree(
            decoder, encoding, self._vocabulary.encode(f" {lead.capitalize()},") if lead else (), attention
        )

    def _end_of(self, words: list[str]) -> int:
        """The frame after the phrase that opens the sound, by its letters or its phonemes, whichever is later."""
        pairs = ((self.letters, self._units.spell(words)), (self.phonemes, self._units.sound(words)))
        ends = [lattice.extend(lattice.start(), units).frame for lattice, units in pairs]
        end = ends[1] if abs(ends[0] - ends[1]) > 5 else max(ends)
        while end < len(self.phonemes) - 1 and self.phonemes.scores[end, pairs[1][1][-1]] == 0:
            end += 1
        return min(end, len(self.phonemes) - 1)

    def decode(self, grammar: Grammar | None = None, n_best: int = 1) -> Transcript:
        silence = self.phonemes.score([])
        if silence > -MIN_EVIDENCE:
            return Transcript()
        clear = -GRAMMAR_SLACK - len(self.phonemes.best_path()) / 2
        sentences = self._search(grammar, clear, QUICK) if grammar else []
        ranked = self.free_text(sentences[:1], n_best)
        if not ranked:
            return Transcript()
        if grammar:
            self.strayed = () if grammar.accepts(ranked[0].words, wildcards=False) else self._times(ranked[0].text)
            ranked = self._compete(sentences + self._look_further(grammar, sentences, ranked), ranked, grammar)
        best = ranked[0]
        in_grammar = grammar is not None and grammar.accepts(best.words)
        needed = MIN_EVIDENCE_DOUBTED if self.tree.no_speech() > NO_SPEECH else MIN_EVIDENCE
        if best.phonemes - silence < needed:
            return Transcript()
        text = expand_abbreviations(best.text, self._units.language) if in_grammar else best.text
        return Transcript(text, self._times(text), tuple(ranked), in_grammar)

    def _search(
        self, grammar: Grammar, floor: float, effort: Effort, free: Sequence[str] = (), end: int | None = None
    ) -> list[Sentence]:
        phonemes = self.phonemes if end is None else Lattice(self.phonemes.log_probs[:end])
        found = search_grammar(phonemes, grammar, self._units, floor, effort, free)
        return [sentence for sentence in found[:RESCORED] if sentence.score > found[0].score - RESCORED_GAP]

    def _look_further(self, grammar: Grammar, sentences: list[Sentence], ranked: list[Hypothesis]) -> list[Sentence]:
        """Unless the quick search and free text agree, search harder, and fill wildcards from free text's words."""
        free = ranked[0]
        if sentences and sentences[0].words == free.words:
            return []
        floor = free.phonemes - GRAMMAR_SLACK + GRAMMAR_SLACK_PER_DOUBT * competition.merit(free)
        more = self._search(grammar, floor, THOROUGH)
        end = self.phonemes.extend(self.phonemes.start(), self._units.sound(free.words)).frame + TAIL_FRAMES
        if any(frame > end for _, frame in self.phonemes.best_path()):  # Sound follows that the decoder took for noise.
            more += self._search(grammar, floor, THOROUGH, end=end)
        if not grammar.accepts(free.words):
            heard = [word for hypothesis in ranked for word in hypothesis.words]
            more += [
                one for one in self._search(grammar, free.phonemes - GRAMMAR_SLACK, QUICK, heard) if one.free_words
            ]
        return more

    def free_text(self, sentences: Sequence[Sentence] = (), n_best: int = 1) -> list[Hypothesis]:
        """The beam's sentences, best first. The draft is the grammar's best sentence if it is a good fit."""
        words = self._speller.words(self.letters, self.phonemes)
        if sentences and sentences[0].score > -len(self._units.sound(sentences[0].words)):
            frames = self._letter_frames(sentences[0].words)
            words = [(word, at[len(at) // 2]) for word, at in zip(sentences[0].words, frames, strict=True) if at]
        search = Search(self.tree, self.letters, Draft(words, self._vocabulary, self._capital), self._units)
        also = tuple(self.tokens(sentence.words) for sentence in sentences)
        paths = search.run(max(self._settings.beam, n_best), WIDE_GAP if n_best > 1 else BEAM_GAP, also)
        found = {}
        for path in sorted(paths, key=lambda path: path.score):
            tokens = tuple(token for token in path.tokens if token != self._vocabulary.end)
            while tokens and not any(map(str.isalnum, self._vocabulary.texts[tokens[-1]].replace("%", "a"))):
                tokens = tokens[:-1]
            if tokens and tokens in self.tree:
                hypothesis = self.judge(tokens, self._vocabulary.decode(path.tokens))
                found[hypothesis.words] = hypothesis
        supported = (one for one in found.values() if not any(_overruns(one, other) for other in found.values()))
        return sorted(supported, key=lambda hypothesis: -hypothesis.score)

    def tokens(self, words: Sequence[str]) -> Tokens:
        return Draft([(word, 0) for word in words], self._vocabulary, self._capital).tokens

    def judge(self, tokens: Tokens, text: str | None = None) -> Hypothesis:
        """Score a sentence that is in the tree. `tokens` leave out its closing stop."""
        text = text or self._vocabulary.decode(tokens)
        words = tuple(spoken_words(text, self._units.language))
        by_word = (*self._by_word(tokens, len(words)), self.tree.ending(tokens))
        attention = sum(by_word)
        letters, phonemes = self.letters.score(self._units.spell(words)), self.phonemes.score(self._units.sound(words))
        total = attention + LETTER_WEIGHT * letters + PHONEME_WEIGHT * phonemes
        score = total / (len(tokens) + 1) ** self._settings.alpha
        return Hypothesis(text, words, tokens, attention, by_word, letters, phonemes, score)

    def _by_word(self, tokens: Tokens, count: int) -> list[float]:
        """Each token's score, given to the spoken word that it belongs to."""
        scores, before, word = [0.0] * max(count, 1), 0, ""
        for token, score in zip(tokens, self.tree.scores(tokens), strict=True):
            text = self._vocabulary.texts[token]
            if text.startswith(" "):
                before, word = before + len(spoken_words(word, self._units.language)), ""
            word += text
            scores[min(max(before + len(spoken_words(word, self._units.language)) - 1, 0), len(scores) - 1)] += score
        return scores

    def _compete(self, sentences: list[Sentence], ranked: list[Hypothesis], grammar: Grammar) -> list[Hypothesis]:
        sentences = list({sentence.words: sentence for sentence in reversed(sentences)}.values())
        if not sentences or (len(sentences) == 1 and sentences[0].words == ranked[0].words):
            return ranked
        paths = [self.tokens(sentence.words) for sentence in sentences]
        self.tree.grow(paths)
        held = [(self.judge(path), len(one.words) - one.free_words) for path, one in zip(paths, sentences, strict=True)]
        held += [(one, len(one.words)) for one in ranked if grammar.accepts(one.words, wildcards=False)]
        held.sort(key=lambda pair: -competition.merit(pair[0]))
        winner, own_words = held[0]
        if competition.prevails(winner, own_words, ranked[0], self.phonemes, self._units):
            ranked = [next((one for one in ranked if one.words == winner.words), winner), *ranked]
        distinct: dict[tuple[str, ...], Hypothesis] = {}
        for hypothesis in [*ranked, *(hypothesis for hypothesis, _ in held)]:
            distinct.setdefault(hypothesis.words, hypothesis)
        return list(distinct.values())

    def _letter_frames(self, written: Sequence[str]) -> list[list[int]]:
        """For each written word, the frames of the letters that it is said with."""
        spelt = [self._units.spell(spoken_words(word, self._units.language)) for word in written]
        _, frames = self.letters.align([unit for word in spelt if word for unit in (self._units.space, *word)][1:])
        ends = accumulate(len(word) + bool(word) for word in spelt)
        return [frames[end - 1 - len(word) : end - 1] if word else [] for word, end in zip(spelt, ends, strict=True)]

    def _times(self, text: str) -> tuple[Word, ...]:
        spans = [(word, at) for word, at in zip(text.split(), self._letter_frames(text.split()), strict=True) if at]
        starts = [max(at[0] - WORD_LEAD_FRAMES, 0) for _, at in spans]
        ends = [
            min(at[-1] + WORD_TAIL_FRAMES, limit) for (_, at), limit in zip(spans, [*starts[1:], 10**9], strict=False)
        ]
        return tuple(
            Word(word, (self.first + start) * FRAME_MS / 1000, (self.first + end) * FRAME_MS / 1000)
            for (word, _), start, end in zip(spans, starts, ends, strict=True)
        )


def _overruns(longer: Hypothesis, shorter: Hypothesis) -> bool:
    """Whether `longer` is `shorter` with more words, which fit the phonemes worse than saying nothing does."""
    return longer.words[: len(shorter.words)] == shorter.words and longer.phonemes < shorter.phonemes - OVERRUN
