"""Write down what clips say with Whisper, for scripts/record_voices.py. It is never told what to expect."""

import io
import re

import numpy as np
import soundfile
import soxr
import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from scripts.voice.speaking import RATE

MODEL = "openai/whisper-small"
HEARING_RATE = 16_000
SECONDS = 4
POSITIONS = 50 * SECONDS
TOKENS_A_SECOND = 8


class Listener:
    def __init__(self) -> None:
        torch.set_num_threads(1)
        self.processor = WhisperProcessor.from_pretrained(MODEL)
        model = WhisperForConditionalGeneration.from_pretrained(MODEL)
        # Whisper pads every clip to 30 s, and would spend most of its time on the silence.
        encoder = model.get_encoder()
        encoder.embed_positions = torch.nn.Embedding.from_pretrained(
            encoder.embed_positions.weight[:POSITIONS]
        )
        model.config.max_source_positions = POSITIONS
        self.model = torch.ao.quantization.quantize_dynamic(model, {torch.nn.Linear}, inplace=True)

    def hear(self, clips: list[bytes]) -> list[str]:
        """Of MP3s, so that what is judged is what players get."""
        sounds = [soxr.resample(soundfile.read(io.BytesIO(clip))[0], RATE, HEARING_RATE) for clip in clips]
        features = self.processor.feature_extractor(
            [np.pad(sound, (HEARING_RATE // 5, 0)) for sound in sounds],
            sampling_rate=HEARING_RATE,
            max_length=SECONDS * HEARING_RATE,
            return_tensors="pt",
        ).input_features
        most = TOKENS_A_SECOND * max(map(len, sounds)) // HEARING_RATE + 4
        tokens = self.model.generate(features, language="zh", task="transcribe", max_new_tokens=most)
        return [_once(text) for text in self.processor.batch_decode(tokens, skip_special_tokens=True)]


def _once(text: str) -> str:
    """With its input cut short, Whisper may write the same words again and again until it is stopped."""
    letters = re.sub(r"\W", "", text)
    for length in range(1, len(letters)):
        again = letters[length:]
        # 谢谢 is a word, and 三个三 only ends as it began.
        if len(again) >= 2 and letters.startswith(again):
            return letters[:length]
    return letters
