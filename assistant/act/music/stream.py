"""One file or radio stream, decoded a little ahead on a thread of its own."""

import logging
import queue
import threading
from contextlib import suppress
from pathlib import Path

import numpy as np

log = logging.getLogger(__name__)

RATE = 48_000
AHEAD_BLOCKS = 100
BLOCK_SAMPLES = 4800  # With the above, ten seconds in hand.
NETWORK_SECONDS = 10


class Stream:
    def __init__(self, source: Path | str) -> None:
        """A path is a file, and text is an address."""
        self.failed = False
        self._blocks: queue.Queue[np.ndarray] = queue.Queue(AHEAD_BLOCKS)
        self._rest = np.zeros(0, np.float32)
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._decode, args=(source,), name="music", daemon=True)
        self._thread.start()

    @property
    def ended(self) -> bool:
        return not self._thread.is_alive() and self._blocks.empty() and not len(self._rest)

    def read(self, samples: int) -> np.ndarray:
        """Never waits: what has not arrived yet is silence."""
        with suppress(queue.Empty):
            while len(self._rest) < samples:
                self._rest = np.concatenate([self._rest, self._blocks.get_nowait()])
        taken, self._rest = self._rest[:samples], self._rest[samples:]
        return np.pad(taken, (0, samples - len(taken)))

    def close(self) -> None:
        self._closed.set()

    def _decode(self, source: Path | str) -> None:
        import av

        # A playlist inside a file cannot reach the network, and one from a station cannot reach our files.
        protocols = "file" if isinstance(source, Path) else "http,https,tcp,tls,crypto"
        options = {"protocol_whitelist": protocols, "icy": "0"}
        resampler = av.AudioResampler("flt", "mono", RATE, BLOCK_SAMPLES)
        try:
            with av.open(str(source), options=options, timeout=NETWORK_SECONDS, metadata_errors="replace") as container:
                for packet in container.demux(container.streams.audio[0]):
                    with suppress(av.InvalidDataError):  # One damaged frame is a click, not the end.
                        for frame in packet.decode():
                            self._put(resampler.resample(frame))
                    if self._closed.is_set():
                        return
                self._put(resampler.resample(None))
        except (av.FFmpegError, IndexError, ValueError) as error:
            self.failed = True
            log.warning("Cannot play: %s", getattr(error, "strerror", None) or "it holds no audio that can be decoded")

    def _put(self, frames: list) -> None:
        for frame in frames:
            block = np.clip(frame.to_ndarray()[0], -1, 1)
            while not self._closed.is_set():
                with suppress(queue.Full):
                    self._blocks.put(block, timeout=0.2)
                    break
