"""What `bowang arena` writes to a program, and prints. Run as a script, this file is that program."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

ARGUMENTS = ["niuniu", "--seats", "2", "--deals", "10", "--seed", "5eed", "--jobs", "1", "--json"]
LOOSE = frozenset({"hand", "message", "ms_left", "mean_ms", "most_ms"})


def _play(log):
    """Takes every default, but answers wrongly in its fourth hand."""
    ended = 0
    for line in sys.stdin:
        with log.open("a", encoding="utf-8") as file:
            file.write(line)
        if prompt := json.loads(line)["prompt"]:
            action = {"type": "juggle"} if ended == 3 else prompt["default"]
            print(json.dumps({"type": "act", "prompt": prompt["id"], "action": action}), flush=True)
        else:
            ended += 1


def contest(bowang, arguments, folder):
    """Its exit status and report, and the lines of the first program's first hand."""
    logs = [folder / f"{name}.jsonl" for name in ("first", "second")]
    bots = [f"--bot={shlex.join([sys.executable, '-IS', __file__, str(log)])}" for log in logs]
    done = subprocess.run([*bowang, "arena", *arguments, *bots], capture_output=True, text=True, timeout=150)
    assert not done.stderr, done.stderr
    lines = [json.loads(line) for line in logs[0].read_text(encoding="utf-8").splitlines()]
    report = json.loads(done.stdout)
    for bot in report["bots"]:
        del bot["name"]  # It holds this machine's paths.
    first = [line for line in lines if (line["hand"], line["seat"]) == (lines[0]["hand"], lines[0]["seat"])]
    return {"status": done.returncode, "report": report, "lines": first}


if __name__ == "__main__":
    _play(Path(sys.argv[1]))
