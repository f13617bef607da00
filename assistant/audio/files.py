"""Audio files, read a block at a time and written whole or not at all."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
import soxr

from assistant import paths
from assistant.audio.format import FRAME, RATE, Samples, mono
from assistant.errors import AssistantError, BadAudio

BLOCK_SECONDS = 4
STREAMED_LENGTH = 0x7FFF0000  # A WAV that was written to a pipe claims at least this many bytes.
MP3_SLACK_SECONDS = 0.2  # An MP3's stated length may include the encoder's padding.


def _open(path: Path) -> soundfile.SoundFile:
    if not path.exists():
        raise BadAudio(f"{path} does not exist")
    if path.is_dir():
        raise BadAudio(f"{path} is a folder, not an audio file")
    if path.is_file() and not path.stat().st_size:
        raise BadAudio(f"{path} is empty")
    try:
        sound = soundfile.SoundFile(path)
    except (soundfile.LibsndfileError, TypeError) as error:
        raise BadAudio(f"{path} is damaged, or is not WAV, FLAC, Ogg or MP3 audio") from error
    # libsndfile reads what is left of a cut WAV or Ogg file, and says so only in its log.
    claimed = re.search(r"^ *(?:data|SSND) *: (\d+) \(should be \d+\)", sound.extra_info, re.MULTILINE)
    if (claimed and int(claimed[1]) < STREAMED_LENGTH) or re.search("(?i)end-of-stream", sound.extra_info):
        sound.close()
        raise BadAudio(f"{path} is cut off: it ends before its audio does")
    if not sound.frames:
        sound.close()
        raise BadAudio(f"{path} holds no audio")
    return sound


def duration(path: Path) -> float:
    with _open(path) as sound:
        return float(sound.frames / sound.samplerate)


def read_blocks(path: Path) -> Iterator[Samples]:
    """A file of any rate and channel count, as 16 kHz mono."""
    with _open(path) as sound:
        resampler = soxr.ResampleStream(sound.samplerate, RATE, 1) if sound.samplerate != RATE else None
        count = 0
        try:
            while len(block := sound.read(BLOCK_SECONDS * sound.samplerate, "float32", always_2d=True)):
                count += len(block)
                yield resampler.resample_chunk(mono(block)) if resampler else mono(block)
        except soundfile.LibsndfileError as error:
            raise BadAudio(f"{path} is cut off or damaged after {count / sound.samplerate:.0f} s") from error
        if sound.seekable() and sound.frames - count > MP3_SLACK_SECONDS * sound.samplerate:
            raise BadAudio(f"{path} is cut off: it ends before its audio does")
        if resampler:
            yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)


def read_audio(path: Path | str) -> Samples:
    return np.concatenate(list(read_blocks(Path(path))))


def read_raw(stream: BinaryIO) -> Iterator[Samples]:
    """16 kHz signed 16-bit little-endian samples, as they arrive."""
    while len(data := stream.read(2 * FRAME)) >= 2:
        yield np.frombuffer(data, "<i2", len(data) // 2).astype(np.float32) / np.float32(32768)


def frames(blocks: Iterable[Samples], size: int = FRAME, silence_after: int = 0) -> Iterator[Samples]:
    """Blocks of any length, cut to `size`. The last is filled with silence, and `silence_after` more follow it."""
    held = np.zeros(0, np.float32)
    for block in blocks:
        held = np.concatenate([held, block])
        whole = len(held) - len(held) % size
        yield from held[:whole].reshape(-1, size)
        held = held[whole:]
    if len(held):
        yield np.pad(held, (0, size - len(held)))
    yield from np.zeros((silence_after, size), np.float32)


@contextmanager
def writing(path: Path, rate: int) -> Iterator[soundfile.SoundFile]:
    """A mono file in the format that its ending names."""
    if path.suffix.lower() not in {".wav", ".flac", ".ogg", ".mp3"}:
        raise AssistantError(f"cannot write {path}: end its name with .wav, .flac, .ogg or .mp3")
    if not path.parent.is_dir():
        raise AssistantError(f"cannot write {path}: there is no folder {path.parent}")
    try:
        with paths.replacing(path) as scratch, soundfile.SoundFile(scratch, "w", rate, 1) as sound:
            yield sound
    except soundfile.LibsndfileError as error:
        raise AssistantError(f"cannot write {path}: {error.error_string}") from error
