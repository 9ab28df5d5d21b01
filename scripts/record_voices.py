"""Record the calls that static/voices lacks, and drop those that no game makes.

It needs an environment of its own: see docs/developing/voices.md. It can be stopped, and goes on from there.
"""

import argparse
from functools import cache
from pathlib import Path

from scripts.voice import packs
from scripts.voice.listening import Listener
from scripts.voice.packs import VOICES, Clip, Pack
from scripts.voice.pinyin import likeness
from scripts.voice.speaking import TAKES, Speaker

BATCH = 12


@cache
def models(voices: Path) -> tuple[Speaker, Listener]:
    return Speaker(voices), Listener()


def needs_take(clips: dict[str, Clip], words: str, take: int) -> bool:
    if not (clip := clips.get(words)):
        return True
    return len(clip.heard) == take and not likeness(words, clip.heard[clip.take]).sounds


def record(clips: dict[str, Clip], batch: list[str], voice: str, take: int, voices: Path) -> None:
    """Keep each new take that is heard better than the clip that there is."""
    speaker, listener = models(voices)
    sounds = [speaker.say(words, voice, TAKES[take]) for words in batch]
    for words, sound, heard in zip(batch, sounds, listener.hear(sounds), strict=True):
        clip = clips.setdefault(words, Clip(sound, [], take))
        clip.heard.append(heard)
        if likeness(words, heard) > likeness(words, clip.heard[clip.take]):
            clip.sound, clip.take = sound, take
        print(f"{voice}, take {take + 1}: {words} heard as {heard}", flush=True)


def report(recorded: list[Pack]) -> None:
    for voice in VOICES:
        clips = [each for pack in recorded for each in pack[voice].items()]
        first = [likeness(words, clip.heard[0]) for words, clip in clips]
        kept = [likeness(words, clip.heard[clip.take]) for words, clip in clips]
        for label, results in {"first takes": first, "kept takes": kept}.items():
            sounds, tones = sum(each.sounds for each in results), sum(each.tones for each in results)
            print(f"{voice}, {len(clips)} {label}: {sounds} with the right syllables, {tones} with tones too")
        misheard = [words for (words, _), result in zip(clips, kept, strict=True) if not result.sounds]
        print(f"{voice}, misheard:", *misheard)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", type=Path, help="the voices folder of the npm package kokoro-js")
    parser.add_argument(
        "--takes",
        type=int,
        choices=range(1, len(TAKES) + 1),
        default=len(TAKES),
        help="the most for one clip",
    )
    arguments = parser.parse_args()
    declared = packs.declared()
    recorded = {name: packs.read(name) for name in declared}
    for name, pack in recorded.items():
        for clips in pack.values():
            for unused in clips.keys() - declared[name]:
                del clips[unused]
        packs.write(name, pack)
    for take in range(arguments.takes):
        for name, pack in recorded.items():
            for voice, clips in pack.items():
                wanted = sorted(
                    (words for words in declared[name] if needs_take(clips, words, take)), key=len
                )
                for start in range(0, len(wanted), BATCH):
                    record(clips, wanted[start : start + BATCH], voice, take, arguments.voices)
                    packs.write(name, pack)
    report(list(recorded.values()))


if __name__ == "__main__":
    main()
