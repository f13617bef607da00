"""Whisper's tokens, cut down to those that a language writes with. Ids here are places in that shorter list."""

import json
import re
from functools import lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from assistant.inference import hub
from assistant.inference.build import cached
from assistant.language.profile import profile
from assistant.recognise.graphs import SOURCE

END = "<|endoftext|>"
NO_SPEECH = "<|nocaptions|>"
STOPS = (".", "?", "!", "...")


class Vocabulary:
    def __init__(self, language: str) -> None:
        self._tokenizer = Tokenizer.from_file(str(hub.fetch(SOURCE, "tokenizer.json")))
        prompt = ["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]
        pattern, special = profile(language).token_pattern, [END, NO_SPEECH, *prompt]

        def cut(folder: Path) -> None:
            named = self._tokenizer.get_vocab()
            texts = self._tokenizer.decode_batch([[token] for token in range(named[END])])
            kept = {token: text for token, text in enumerate(texts) if re.fullmatch(pattern, text)}
            kept |= {named[name]: "" for name in special}
            (folder / "tokens.json").write_text(json.dumps([list(kept), list(kept.values())]))

        key = json.dumps([hub.sources()[SOURCE].files["tokenizer.json"], pattern, special]).encode()
        ids, texts = json.loads((cached("vocabulary", key, cut) / "tokens.json").read_bytes())
        self.whisper_ids = np.array(ids)
        self.texts: list[str] = texts
        self._places = np.full(self._tokenizer.get_vocab_size(), -1)
        self._places[self.whisper_ids] = np.arange(len(ids))
        self.end, self.no_speech, *self.prompt = range(len(ids) - len(special), len(ids))
        self.encode = lru_cache(maxsize=8192)(self._encode)
        self.stops = [self.encode(stop)[0] for stop in STOPS]

    def _encode(self, text: str) -> tuple[int, ...]:
        """Tokens that the language does not use are left out."""
        places = self._places[self._tokenizer.encode(text, add_special_tokens=False).ids]
        return tuple(places[places >= 0].tolist())

    def words(self) -> list[str]:
        """The tokens that are whole words, in lower case, commonest first."""
        words = (text[1:].lower() for text in self.texts if text.startswith(" ") and text[1:].isalpha())
        return list(dict.fromkeys(word for word in words if len(word) > 1))

    def decode(self, tokens: tuple[int, ...]) -> str:
        return "".join(self.texts[token] for token in tokens).strip()
