"""Beam search for free text, scored by attention and CTC together.

CTC keeps the decoder honest. Words that the sound does not hold cost dearly and so does stopping early, which is why a
sentence is never repeated, invented or cut short.
"""

from dataclasses import dataclass

from assistant.language.transcript import spoken_words
from assistant.recognise.ctc import Lattice, Prefix
from assistant.recognise.decoder import LIKELY, MAX_TOKENS, Tokens, Tree
from assistant.recognise.draft import Draft
from assistant.recognise.units import Units

# Chosen on word errors and time together, with tools/recognition_errors.py.
LETTER_WEIGHT = 0.1
CHOICES = 4  # Tokens tried after each path,
CHOICE_GAP = 4.0  # if the decoder puts them this close to its favourite.
BEAM_GAP = 1.5  # A path this far behind the best is dropped, so a clear sentence costs no more than greedy search.
WIDE_GAP = 12.0  # In its place, when alternatives are wanted.
REJOINED = 8  # Paths that end in this many of the same letters have come to the same place.
VERIFIED_LEAD = 1.0
NOTHING_LEFT = 4.0  # A stop ends the sentence, with no pass to confirm it, if the letters after it score no more.
RIVAL_GUESS = 3
FIRST_GUESS = 24  # Tokens of the draft that the first pass verifies,
NEXT_GUESS = 8  # and each later one.


@dataclass(frozen=True)
class Path:
    tokens: Tokens
    attention: float
    letters: float
    before: Prefix  # The letters of every written word but the last,
    word: str  # which may yet grow: "7" into "7:30", say, with quite other letters.
    spelt: Prefix

    @property
    def score(self) -> float:
        return self.attention + LETTER_WEIGHT * self.letters


class Search:
    def __init__(self, tree: Tree, letters: Lattice, draft: Draft, units: Units) -> None:
        self._tree, self._letters, self._draft, self._units = tree, letters, draft, units
        self._vocabulary = tree.vocabulary
        tree.want(draft.tokens)

    def run(self, beam: int, gap: float, also: tuple[Tokens, ...] = ()) -> list[Path]:
        """Finished sentences. `also` is grown in the first pass."""
        start, self._memory = self._letters.start(), REJOINED if gap == BEAM_GAP else 0
        live = [Path((), 0, 0, start, "", start)]
        finished: list[Path] = []
        for _ in range(min(MAX_TOKENS, len(self._letters.best_path()) + 4)):
            self._verify(live, also)
            also = ()
            grown = sorted((child for path in live for child in self._children(path)), key=lambda path: -path.score)
            best = max(path.score for path in grown[:1] + finished)
            kept = [path for path in self._distinct(grown)[:beam] if path.score >= best - gap]
            # An ending pays at once for any sound that it leaves, and going on pays bit by bit. So it is always kept.
            finished += [path for path in grown if path.tokens[-1] == self._vocabulary.end]
            live = [path for path in kept if path.tokens[-1] != self._vocabulary.end]
            if not live:
                break
        return sorted(finished, key=lambda path: -path.score)[: beam + 2] or live

    def _verify(self, live: list[Path], also: tuple[Tokens, ...]) -> None:
        """Unless the tree already reaches every live path, run a pass that guesses on from those that it lacks."""
        guesses = {}
        for rank, path in enumerate(live):
            if path.tokens not in self._tree:
                limit = FIRST_GUESS if not path.tokens else RIVAL_GUESS if rank else NEXT_GUESS
                guesses[path.tokens] = self._draft.guess(path.tokens, path.spelt.frame, limit)
        if guesses:
            paths = [
                tokens + tuple(one for piece in ahead for one in piece.tokens) for tokens, ahead in guesses.items()
            ]
            self._tree.grow([*paths, *also])
            self._draft.revise(self._tree, *next(iter(guesses.items())))

    def _children(self, path: Path) -> list[Path]:
        node, vocabulary = self._tree[path.tokens], self._vocabulary
        following = node.next
        if path.tokens and node.best in vocabulary.stops and path.spelt.whole > path.spelt.so_far - NOTHING_LEFT:
            return [self._end(path, self._tree.ending(path.tokens), (node.best,))]
        written = sorted((token for token in following if token < vocabulary.end), key=following.__getitem__)[::-1]
        top = following[written[0]]
        tokens = [token for token in written[:CHOICES] if following[token] > top - CHOICE_GAP]
        for piece in self._draft.guess(path.tokens, path.spelt.frame, 1)[:1]:
            if piece.tokens[0] in following.keys() - tokens:
                tokens.append(piece.tokens[0])
        children = [self._extend(path, token, following[token]) for token in tokens]
        ends = path.tokens and (following[vocabulary.end] > LIKELY or not children)
        return [*children, self._end(path, following[vocabulary.end])] if ends else children

    def _end(self, path: Path, log_prob: float, stop: Tokens = ()) -> Path:
        tokens = (*path.tokens, *stop, self._vocabulary.end)
        return Path(tokens, path.attention + log_prob, path.spelt.whole, path.spelt, "", path.spelt)

    def _extend(self, path: Path, token: int, log_prob: float) -> Path:
        text = self._vocabulary.texts[token]
        before, word = (path.spelt, text) if text.startswith(" ") else (path.before, path.word + text)
        letters = self._units.spell(spoken_words(word, self._units.language))
        spelt = self._letters.extend(before, [self._units.space, *letters] if before.last and letters else letters)
        return Path((*path.tokens, token), path.attention + log_prob, spelt.so_far, before, word, spelt)

    def _distinct(self, paths: list[Path]) -> list[Path]:
        """Of paths that have come to the same place, only the best: the rest have little hope of overtaking it.

        Capitals and commas are not worth a place in the beam, nor a pass: a path already verified gets a head start.
        """
        best: dict[tuple[str, bool], Path] = {}
        for path in sorted(paths, key=lambda path: -path.score - VERIFIED_LEAD * (path.tokens in self._tree)):
            letters = "".join(filter(str.isalnum, self._vocabulary.decode(path.tokens).lower()))
            best.setdefault((letters[-self._memory :], path.tokens[-1] == self._vocabulary.end), path)
        return sorted(best.values(), key=lambda path: -path.score)
