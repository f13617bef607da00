"""CTC's guess at the sentence, which lets one decoder pass do the work of several."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.recognise.decoder import Tokens, Tree
from assistant.recognise.vocabulary import Vocabulary

SURE = -1.3  # The decoder rewrites a word of the draft when it gives another at least this log probability.


@dataclass
class Piece:
    tokens: Tokens
    frame: int


class Draft:
    def __init__(self, words: Sequence[tuple[str, int]], vocabulary: Vocabulary, capital: bool) -> None:
        self._vocabulary = vocabulary
        self._pieces = []
        for at, (word, frame) in enumerate(words):
            upper = (capital and at == 0) or word.partition("'")[0] == "i"
            self._pieces.append(Piece(vocabulary.encode(f" {word.capitalize() if upper else word}"), frame))
        self._pieces = [piece for piece in self._pieces if piece.tokens]

    @property
    def tokens(self) -> Tokens:
        return tuple(token for piece in self._pieces for token in piece.tokens)

    def guess(self, path: Tokens, frame: int, limit: int) -> list[Piece]:
        """About `limit` tokens that may follow `path`, whose letters reach `frame`."""
        texts, guessed, count = self._vocabulary.texts, [], 0
        done = [piece for piece in self._pieces if piece.frame < frame]
        ahead = self._pieces[len(done) :]
        for piece in done[-1:] + ahead[:1]:  # The path may have stopped inside a word of the draft.
            if path and path[-1] in piece.tokens[:-1]:
                guessed.append(Piece(piece.tokens[piece.tokens.index(path[-1]) + 1 :], piece.frame))
                ahead = [other for other in ahead if other is not piece]
                break
        for piece in ahead:
            if count >= limit:
                return guessed
            guessed.append(piece)
            count += len(piece.tokens)
        last = guessed[-1].tokens if guessed else path
        if last and texts[last[-1]][-1:].isalnum():
            guessed.append(Piece((self._vocabulary.stops[0],), -1))
        return guessed

    def revise(self, tree: Tree, path: Tokens, guessed: Sequence[Piece]) -> None:
        """Take the decoder's corrections. They mostly hold even where it read them after a wrong word."""
        texts, before = self._vocabulary.texts, None
        for piece in guessed:
            node, path = tree[path], path + piece.tokens
            text = texts[node.best]
            if node.best != piece.tokens[0] and node.next[node.best] > SURE:
                if text.startswith(" ") and texts[piece.tokens[0]].startswith(" "):
                    piece.tokens = (node.best,)
                elif before is not None and text and not text[-1].isalnum() and piece.frame >= 0:
                    before.tokens += (node.best,)
            before = piece
