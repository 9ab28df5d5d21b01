"""Read and write the packs of clips in static/voices, for scripts/record_voices.py and its tests.

A pack is an MP3 for each voice, with its clips end to end, and a manifest that lists them in that order.
"""

import io
import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "static/voices"
VOICES = ("man", "woman")


@dataclass
class Clip:
    sound: bytes
    heard: list[str]
    """What the recogniser wrote for each take so far."""
    take: int
    """The one that was kept, from 0."""


Pack = dict[str, dict[str, Clip]]
"""By voice, and then by words."""


def declared() -> dict[str, list[str]]:
    """The words of each pack, from the games' calls.js."""
    script = Path(__file__).with_name("declared.js")
    words: dict[str, list[str]] = json.loads(subprocess.check_output(["node", script]))
    return words


def read(name: str) -> Pack:
    pack: Pack = {voice: {} for voice in VOICES}
    if (manifest := FOLDER / f"{name}.json").exists():
        for voice, entries in json.loads(manifest.read_bytes()).items():
            sounds = (FOLDER / f"{name}-{voice}.mp3").read_bytes()
            if len(sounds) != sum(entry["bytes"] for entry in entries):
                raise ValueError(f"{name}-{voice}.mp3 does not match {manifest.name}. Restore both from git.")
            take = io.BytesIO(sounds).read
            pack[voice] = {
                each["words"]: Clip(take(each["bytes"]), each["heard"], each["take"]) for each in entries
            }
    return pack


def write(name: str, pack: Pack) -> None:
    FOLDER.mkdir(exist_ok=True)
    parts = []
    for voice, clips in pack.items():
        ordered = sorted(clips.items())
        (FOLDER / f"{name}-{voice}.mp3").write_bytes(b"".join(clip.sound for _, clip in ordered))
        entries = (
            {"words": words, "bytes": len(clip.sound), "take": clip.take, "heard": clip.heard}
            for words, clip in ordered
        )
        lines = ",\n".join(f"  {json.dumps(entry, ensure_ascii=False)}" for entry in entries)
        parts.append(f'"{voice}": [\n{lines}\n]')
    (FOLDER / f"{name}.json").write_text("{" + ", ".join(parts) + "}\n", encoding="utf-8")
