"""`assistant transcribe` and `assistant detect`: recordings in, text or times out."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from assistant.cli.options import ConfigFile, Json, Language, WakeWords, each_file, emit, open_assistant

Files = Annotated[list[Path], typer.Argument(help="WAV, FLAC, Ogg or MP3 files, at any rate.")]


def transcribe(
    files: Files,
    n_best: Annotated[int, typer.Option(min=1, max=16, help="List up to this many sentences, with scores.")] = 1,
    plot: Annotated[Path | None, typer.Option(help="Draw one clip's spectrogram, posteriors and attention.")] = None,
    as_json: Json = False,
    language: Language = None,
    config: ConfigFile = None,
) -> None:
    """Speech to text. With --json, each word has its times."""
    from assistant.audio.files import BLOCK_SECONDS, duration, read_audio, read_blocks
    from assistant.progress import track
    from assistant.recognise.recogniser import join

    engines = open_assistant(config, language).engines
    if plot and len(files) > 1:
        raise typer.BadParameter("--plot draws one file")

    def handle(file: Path) -> None:
        blocks, total = read_blocks(file), duration(file) / BLOCK_SECONDS
        heard = join(engines.recogniser.stream(track(blocks, file.name, total) if total > 5 else blocks, n_best=n_best))
        record: dict[str, Any] = {
            "file": str(file),
            "text": heard.text,
            "words": [asdict(word) for word in heard.words],
        }
        lines = [f"{file}: {heard.text}" if len(files) > 1 else heard.text]
        if n_best > 1:
            record["alternatives"] = [
                {"text": one.text, "score": round(one.score, 3)} for one in heard.alternatives[:n_best]
            ]
            lines += [f"  {one['score']:7.3f}  {one['text']}" for one in record["alternatives"]]
        emit(as_json, record, "\n".join(lines))
        if plot:
            from assistant.recognise.plot import plot_clip

            plot_clip(engines.recogniser, read_audio(file), plot)

    each_file(files, handle)


def detect(
    files: Files,
    wake_words: WakeWords = None,
    as_json: Json = False,
    language: Language = None,
    config: ConfigFile = None,
) -> None:
    """Find the wake phrase in recordings, with both wake stages. Times are when it ends."""
    assistant = open_assistant(config, language, wake_words)

    def handle(file: Path) -> None:
        times = assistant.detect(file)
        emit(as_json, {"file": str(file), "times": times}, f"{file}: {', '.join(f'{at} s' for at in times) or 'none'}")

    each_file(files, handle)


def register(app: typer.Typer) -> None:
    app.command()(transcribe)
    app.command()(detect)
