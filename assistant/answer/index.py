"""Finding the known texts that are nearest in meaning to a new one."""

import json
from collections.abc import Sequence
from pathlib import Path

import faiss

from assistant.inference.build import cached
from assistant.understand.encoder import text_encoder

FILE = "index.faiss"


class Index:
    def __init__(self, name: str, texts: Sequence[str], language: str) -> None:
        self._encoder = text_encoder(language)

        def make(folder: Path) -> None:
            vectors = self._encoder.embed(texts)
            index = faiss.IndexFlatIP(vectors.shape[1])
            index.add(vectors)
            (folder / FILE).write_bytes(faiss.serialize_index(index).tobytes())

        folder = cached(name, json.dumps([self._encoder.key, *texts]).encode(), make)
        self._index = faiss.read_index(str(folder / FILE))

    def nearest(self, text: str, count: int) -> list[tuple[int, float]]:
        """Positions among the texts, each with its cosine, nearest first."""
        faiss.omp_set_num_threads(1)  # Holds for the calling thread. A pool would spin after so small a search.
        cosines, positions = self._index.search(self._encoder.embed([text]), min(count, self._index.ntotal))
        return [(int(at), min(float(cosine), 1.0)) for at, cosine in zip(positions[0], cosines[0], strict=True)]
