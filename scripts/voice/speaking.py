"""Speak Mandarin with the Kokoro model, for scripts/record_voices.py.

The model is run in two halves. The first plans each frame's sound, pitch and energy, and the second renders
them. In between, the pitch is redrawn with the right tones, and the silence is cut, which halves the work.
"""

import json
import re
from pathlib import Path
from typing import NamedTuple, TypeAlias

import lameenc
import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from misaki.zh import ZHG2P
from numpy.typing import NDArray
from onnx.utils import Extractor

from scripts.voice import tones
from scripts.voice.pinyin import syllables

Samples: TypeAlias = NDArray[np.float32]

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
# Kokoro's name for each voice, and the bottom and top of its range in hertz.
VOICES = {"man": ("zm_yunxi", 105, 205), "woman": ("zf_xiaoxiao", 185, 340)}
# The model's inner values. Sounds have a step a frame; pitch and energy have two.
PLAN = SOUNDS, PITCH, ENERGY = [f"/encoder/{node}_output_0" for node in ("MatMul_1", "Reshape", "Reshape_1")]
DURATIONS = "/encoder/Clip_output_0"
LEAD = 2
"""The frames by which the sound runs ahead of the phonemes' durations."""
LOWEST_VOICED = 60

RATE, KILOBITS = 24_000, 32
WINDOW = RATE // 100
SILENCE, LOUDNESS, PEAK = 0.015, 0.14, 0.95


class Take(NamedTuple):
    """A way to say some words."""

    stretch: float = 1.0
    margin: int = 6
    """The frames of silence that are rendered at each end. They colour the voice."""
    carrier: str = ""
    """Planned before the words, and cut off: the model is weakest on a word alone."""
    ending: str = "."


TAKES = (
    Take(),
    Take(margin=15, ending="!"),
    Take(1.1, margin=10, carrier="他说"),
    Take(0.95, carrier="这张牌是"),
    Take(1.25, ending="?"),
    Take(1.15, carrier="好", ending="!"),
)
"""In the order in which they are tried."""


class Speaker:
    def __init__(self, voices: Path) -> None:
        model = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx"))
        inner = [
            onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None)
            for name in (*PLAN, DURATIONS)
        ]
        model.graph.value_info.extend(inner)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        halves = [(["input_ids", "style", "speed"], [*PLAN, DURATIONS]), (["style", *PLAN], ["waveform"])]
        self.planner, self.renderer = (
            onnxruntime.InferenceSession(Extractor(model).extract_model(*half).SerializeToString(), options)
            for half in halves
        )
        self.vocabulary = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_bytes())["model"][
            "vocab"
        ]
        self.styles = {
            voice: np.fromfile(voices / f"{name}.bin", np.float32).reshape(-1, 1, 256)
            for voice, (name, _low, _high) in VOICES.items()
        }

    def say(self, words: str, voice: str, take: Take) -> bytes:
        """As an MP3."""
        phonemes, spelled = _spelled(f"{take.carrier},{words}")
        spelled = spelled[len(take.carrier) :]
        tokens = [0, *(self.vocabulary[each] for each in phonemes + take.ending), 0]
        style = self.styles[voice][len(tokens) - 2]
        given = {"input_ids": [tokens], "style": style, "speed": np.ones(1, np.float32)}
        sounds, [pitch], [energy], durations = self.planner.run(None, given)

        # The last phoneme's duration takes in the silence after it, so the energy says where speech stops.
        stop = int(np.flatnonzero(energy > 2)[-1]) + 1
        steps = np.minimum(2 * (durations.cumsum() - LEAD), stop).astype(int)
        timed = [each._replace(start=steps[each.start], stop=steps[each.stop]) for each in spelled]
        timed[-1] = timed[-1]._replace(stop=stop)
        pitch = np.where(pitch > LOWEST_VOICED, tones.pitch(timed, len(pitch), *VOICES[voice][1:]), pitch)

        lead_in = np.arange(steps[0] // 2)[-take.margin :]
        speech = np.arange(timed[0].start // 2, stop // 2 + take.margin, 1 / take.stretch)
        frames = np.concatenate([lead_in, speech])
        halves = np.interp(np.arange(2 * len(frames)), 2 * np.arange(len(frames)), 2 * frames)
        pitch, energy = (
            np.interp(halves, range(len(each)), each).astype(np.float32) for each in (pitch, energy)
        )
        plan = {
            SOUNDS: sounds.take(frames.astype(int), axis=2, mode="clip"),
            PITCH: [pitch],
            ENERGY: [energy],
        }
        [samples] = self.renderer.run(None, plan | {"style": style})
        return _encoded(_tidied(samples.ravel()))


def _spelled(text: str) -> tuple[str, list[tones.Syllable]]:
    """Its phonemes, and where among them each syllable lies."""
    phonemes, spelled = "", []
    for clause in re.findall(r"\w+", text):
        phonemes += ", " if phonemes else ""
        for place, syllable in enumerate(syllables(clause), 1):
            start = len(phonemes)
            phonemes += ZHG2P.py2ipa(syllable).replace("\N{COMBINING INVERTED BREVE BELOW}", "")
            spelled.append(tones.Syllable(syllable[-1], start, len(phonemes), place == len(clause)))
    return phonemes, spelled


def _tidied(samples: Samples) -> Samples:
    """Without the silence at its ends, as loud as every other clip, and faded so that it does not click."""
    windows = samples[: len(samples) // WINDOW * WINDOW].reshape(-1, WINDOW)
    levels = np.sqrt(np.mean(windows**2, axis=1))
    first, last = np.flatnonzero(levels > levels.max() * SILENCE)[[0, -1]]
    kept = samples[max(first - 2, 0) * WINDOW : (last + 3) * WINDOW]
    speech = np.sqrt(np.mean(levels[levels > levels.max() / 10] ** 2))
    gain = min(LOUDNESS / speech, PEAK / np.abs(kept).max())
    fade = np.minimum(np.arange(len(kept)) / WINDOW, 1)
    faded: Samples = (kept * gain * fade * fade[::-1]).astype(np.float32)
    return faded


def _encoded(samples: Samples) -> bytes:
    """Bare frames at a constant rate, so that clips laid end to end are one MP3 too."""
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(RATE)
    encoder.set_out_sample_rate(RATE)
    encoder.set_bit_rate(KILOBITS)
    encoder.set_quality(2)
    return bytes(encoder.encode((samples * 32767).astype("<i2").tobytes()) + encoder.flush())
