"""Train the wake front, and export it in int8.

It hears speech in noise. It learns phonemes by CTC, and learns to give what the recogniser's CTC head makes of the same
speech when clean, which needs no transcript.
"""

from pathlib import Path

import numpy as np
import torch
import typer
from torch.nn.utils.rnn import pad_sequence

from assistant import paths
from assistant.audio.format import FRAME, Samples
from assistant.inference.session import open_session
from assistant.recognise.folding import MAX_FRAMES
from assistant.recognise.graphs import whisper_model
from assistant.recognise.units import Units
from assistant.training import export
from assistant.training.augment import Scene
from assistant.training.corpus import manifest, transcribed
from assistant.training.ctc_head import CtcHead, Example, batches, encode, pad
from assistant.training.optimise import Optimiser, ctc_loss
from assistant.training.wake_front import BANDS, DELAY, STACK, WakeFront, fresh_state
from assistant.wake.front import CONTEXT, STEP
from onnx_export.ctc_head import LAYERS

SHARD = 1500  # Clips that are augmented together, and then learned from twice under different masks.
BATCH_FRAMES = 20_000
TEACHER_WEIGHT = 8.0


def mask(spectrograms: torch.Tensor, random: np.random.Generator) -> torch.Tensor:
    """Stretch the bands a little, as another vocal tract would, and hide a few."""
    warped = (torch.arange(BANDS) * random.uniform(0.93, 1.07)).clamp(max=BANDS - 1)
    spectrograms = spectrograms @ (1 - (torch.arange(BANDS)[:, None] - warped).abs()).clamp(min=0)
    for spectrogram in spectrograms:
        start = random.integers(BANDS)
        spectrogram[:, start : start + random.integers(6)] = spectrogram.mean(1, keepdim=True)
    return spectrograms


@torch.no_grad()
def teach(clips: list[tuple[Samples, list[str]]], head: CtcHead) -> list[torch.Tensor]:
    """The head's hidden state for each clip, one vector a step, with every channel standardised."""
    encoder = open_session(whisper_model("encoder"), torch.get_num_threads())
    with torch.autocast("cpu"):
        hidden = [head.hidden(encode(encoder, LAYERS, *clip).features[None])[0].bfloat16() for clip in clips]
    spread, mean = torch.std_mean(torch.cat(hidden[::10]).float(), 0)
    return [((states - mean) / spread).bfloat16() for states in hidden]


def example(front: WakeFront, scene: Scene, clip: tuple[Samples, list[str]], taught: torch.Tensor) -> Example:
    resized, before = scene.resize(clip[0]), int(scene.random.integers(12))
    heard = scene.hear(np.pad(resized, (CONTEXT + before * STEP, -len(resized) % STEP + 7 * STEP)), snr_db=(5, 30))
    spectrogram = front.spectrogram(torch.from_numpy(heard)[None])[0]
    steps = (torch.arange(len(spectrogram) // STACK - 1) - before - DELAY) * len(clip[0]) / len(resized)
    target = taught[steps.round().long().clamp(0, len(taught) - 1)]
    target[steps < 0] = taught[-1]  # Silence.
    return Example(spectrogram, clip[1], target)


def main(
    data: Path = typer.Option(...),
    commands: Path = typer.Option(..., help="The output of onnx_export.commands."),
    teacher: Path = typer.Option(..., help="A checkpoint of onnx_export.ctc_head."),
    checkpoint: Path = typer.Option(..., help="Training resumes from it, if it exists."),
    rounds: int = 36,
) -> None:
    random, units = np.random.default_rng(1), Units("en")
    torch.manual_seed(1)
    head = CtcHead(len(LAYERS), [len(units.letters), len(units.phonemes)])
    head.load_state_dict(torch.load(teacher)[1])
    front = WakeFront(len(units.phonemes), head.project.out_features)
    optimiser = Optimiser(front, 3e-3)
    if (done := optimiser.resume(checkpoint)) < rounds:
        rows = manifest(data / "audio/en-train") + manifest(data / "audio/en-untranscribed") + manifest(commands)[:1500]
        clips = transcribed(rows + [row | {"text": ""} for row in manifest(data / "audio/zh-train")[::3]], "en")
        clips = [clip for clip in clips if len(clip[0]) <= MAX_FRAMES * FRAME]
        scene = Scene.recorded(random, [samples for samples, _ in clips], data / "audio")
        taught = teach(clips, head)
    for number in range(done, rounds):
        examples = [example(front, scene, clips[at], taught[at]) for at in random.choice(len(clips), SHARD, False)]
        plan = batches(examples, random, BATCH_FRAMES) + batches(examples, random, BATCH_FRAMES)
        losses = []
        for step, batch in enumerate(plan):
            spectrograms, lengths = pad(batch)
            spectrograms = mask(spectrograms, random)
            with torch.autocast("cpu"):
                features = front.listen(spectrograms)[0]
                logits, guessed = front.out(features), front.out_teacher(features)
            target = pad_sequence([one.target for one in batch if one.target is not None], batch_first=True)
            distance = (guessed - target).square().mean(dtype=torch.float32)
            written = [at for at, one in enumerate(batch) if one.words] or [0]
            sounds = [units.sound(batch[at].words) for at in written]
            loss = ctc_loss(logits[written], lengths[written] // STACK - 1, sounds)
            optimiser.step(loss + TEACHER_WEIGHT * distance, (number + step / len(plan)) / rounds)
            losses.append((loss.item(), distance.item()))
        optimiser.save(checkpoint, number + 1)
        print(f"round {number + 1}: phoneme and teacher loss {np.mean(losses, axis=0).round(3)}", flush=True)

    state = {f"state{at}": value for at, value in enumerate(fresh_state(1))}
    outputs = ["features", *(f"next_{name}" for name in state)]
    inputs = {"samples": torch.zeros(1, CONTEXT + 4 * STEP)} | state
    graph = export.trace(front, inputs, outputs, {"samples": {1: "samples"}, "features": {1: "steps"}})
    export.save(graph, paths.shipped("models") / "wake" / "front.onnx")


if __name__ == "__main__":
    typer.run(main)
