"""Install the hall into .venv and run it, on Windows. bowang.bat calls this with a bare Python.

Whoever double-clicks may read only Chinese, so everything here is said in both languages.
"""

import ctypes
import hashlib
import msvcrt
import os
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NoReturn

assert sys.platform == "win32"

ROOT = Path(__file__).absolute().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "Scripts" / "python.exe"
PORTS = range(8000, 8020)
LONGEST_ROOT = 100
"""Windows allows a path 259 characters, and the dependencies' own take nearly all the rest."""
_QUICK_EDIT, _EXTENDED_FLAGS = 0x40, 0x80


def say(chinese: str, english: str) -> None:
    print(chinese, english, sep="\n", end="\n\n", file=sys.stderr, flush=True)


def give_up(chinese: str, english: str) -> NoReturn:
    say(f"\n{chinese}", english)
    sys.exit(1)


def run(*command: str | Path, cwd: Path | None = None) -> int:
    """Ctrl-C reaches the command too, which is left to finish in its own time."""
    before = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        return subprocess.call(command, cwd=cwd, env=os.environ | {"PYTHONUTF8": "1"})
    finally:
        signal.signal(signal.SIGINT, before)


def bowang(*arguments: str) -> int:
    return run(PYTHON, ROOT / "manage.py", *arguments)


def venv_works() -> bool:
    """It stops working when the Python that made it is removed."""
    return (
        PYTHON.exists()
        and not subprocess.run([PYTHON, "-I", "-c", "import pip"], capture_output=True).returncode
    )


def install(extra: str = "") -> None:
    """Does nothing if .venv is up to date."""
    wanted = hashlib.sha256(
        b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    )
    stamp, works = VENV / f"installed-{extra or 'hall'}", venv_works()
    if works and stamp.exists() and stamp.read_bytes() == wanted.digest():
        return
    if len(str(ROOT)) > LONGEST_ROOT:
        give_up(
            "这个文件夹的路径太长。请把它移到较短的位置，例如 C:\\bowang。",
            "This folder's path is too long. Move it to a shorter one, such as C:\\bowang.",
        )
    say(
        "正在安装，需要联网，要等几分钟。以后不用再等。",
        "Installing. This needs the internet and takes a few minutes, once.",
    )
    if not works and run(sys.executable, "-I", "-m", "venv", "--clear", VENV):
        give_up(
            "无法在这个文件夹里安装。请把它移到你自己的文件夹里，例如“文档”。",
            "Cannot install in this folder. Move it into one of your own, such as Documents.",
        )
    pip = ("-m", "pip", "install", "--disable-pip-version-check", "--constraint", "constraints.txt")
    if run(PYTHON, *pip, "--editable", f".[{extra}]" if extra else ".", cwd=ROOT):
        give_up(
            "安装没有完成。请检查网络后再试。如果下载很慢，请按《开办指南》给 pip 设置国内镜像。",
            "The installation did not finish. Check the network, and try again.",
        )
    # Older Pythons read this file in the system's code page, and cannot start if the path in it is Chinese.
    for paths in VENV.glob("Lib/site-packages/*_bowang.pth"):
        paths.write_text("../../..\n../../../platform\n", encoding="ascii")
    for each in (stamp, VENV / "installed-hall"):
        each.write_bytes(wanted.digest())


def is_free(port: int) -> bool:
    """Windows lets one program have a port on every address while another has it on loopback."""
    try:
        for host in ("127.0.0.1", "0.0.0.0"):
            with socket.socket() as probe:
                probe.bind((host, port))
    except OSError:
        return False
    return True


def take_the_window() -> None:
    """A second double-click must not install over the first. The lock lasts as long as this process."""
    lock = os.open(Path(tempfile.gettempdir(), "bowang-window.lock"), os.O_CREAT | os.O_RDWR)
    try:
        msvcrt.locking(lock, msvcrt.LK_NBLCK, 1)
    except OSError:
        give_up(
            "博王棋牌已经在另一个窗口里运行。请用那个窗口，或者先把它关掉。",
            "Bowang is already running in another window. Use that one, or close it first.",
        )
    kernel = ctypes.windll.kernel32
    kernel.SetConsoleTitleW("博王棋牌 Bowang")
    # A stray click would begin a selection, and the hall would freeze at its next line of output.
    keyboard, mode = ctypes.c_void_p(msvcrt.get_osfhandle(0)), ctypes.c_ulong()
    if kernel.GetConsoleMode(keyboard, ctypes.byref(mode)):
        kernel.SetConsoleMode(keyboard, mode.value & ~_QUICK_EDIT | _EXTENDED_FLAGS)


def restore(backup: str) -> None:
    say(
        f"要用 {backup} 恢复吗？现有的数据会移到一旁，不会删除。确定请输入 y 并按回车。",
        "Restore this backup? The present data is moved aside, not deleted. Type y and press Enter to go on.",
    )
    if sys.stdin.readline().strip().lower() not in ("y", "ｙ", "yes", "是"):
        give_up("没有做任何改动。", "Nothing was changed.")
    if bowang("restore", backup, "--replace"):
        give_up("没有恢复成功，原因见上面。", "The backup was not restored. The reason is above.")


def open_the_hall() -> None:
    say(
        "正在开门，浏览器稍后会自动打开。如果防火墙询问，请允许 Python 访问。\n"
        "手机连上同一个 Wi-Fi，扫下面的二维码即可进入。关闭这个窗口，大厅就会停止。",
        "Opening the hall, and then the browser. If the firewall asks, allow Python.\n"
        "Phones on the same Wi-Fi can scan the code below. Closing this window stops the hall.",
    )
    if bowang("serve", "--lan", "--open", "--port", str(next(filter(is_free, PORTS), 0))):
        give_up("大厅出错停止了，原因见上面。", "The hall stopped with an error. The reason is above.")


def main(arguments: list[str]) -> int:
    match arguments:
        case []:
            take_the_window()
            install()
            open_the_hall()
        # Explorer gives the whole path of a file that is dropped on the launcher.
        case [dropped] if Path(dropped).is_absolute():
            take_the_window()
            install()
            restore(dropped)
            open_the_hall()
        case ["test", *options]:
            install("test")
            return run(PYTHON, "-m", "pytest", "--numprocesses", "auto", *options, cwd=ROOT)
        case _:
            install()
            return bowang(*arguments)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
