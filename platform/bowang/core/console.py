"""Put Chinese above a command's English, for a person at a terminal. `cli` and the commands call this.

A console does not say who reads it, so it gets both languages. A file or a pipe gets the English alone, which
scripts and logs rely on. The Chinese is for an organiser who has bowang.bat and no shell, so its advice can
differ. It does not use gettext, whose catalogues are in the very data folder that may have failed.
"""

import re
from typing import Protocol

_RESTORE = "请把最新的备份（在数据文件夹的 backups 里）拖到 bowang.bat 上恢复。不要删除数据文件夹。"

CHINESE = {
    # Opening and closing.
    "The hall is closed.": "大厅已关闭。",
    "port {} is in use": "端口 {} 被别的程序占用了。请重新双击 bowang.bat，或用 --port 换一个端口。",
    "cannot listen on": "无法使用下面写的网络地址。请检查网络，再试一次。",
    "a hall is already running": "大厅已经开着。请用原来的窗口，或者先把它关掉。",
    # The disk.
    "cannot write to the data folder": "数据文件夹无法写入。请检查它的权限，或用 BOWANG_HOME 另选一个。",
    "cannot read ": "读不了下面写的文件。",
    "cannot use ": "下面写的文件或数据库无法使用。",
    "Check its owner and permissions": "请检查它是不是只读、没有权限，或者正被别的程序占用。",
    "Move it away": "请把它移走，再试一次。",
    "Delete that: it is made afresh": "请删除数据文件夹里的 locale 文件夹，大厅会重新生成它。",
    "Free some space on the disk": "磁盘可能满了。请清理出一些空间，再试一次。",
    " needs {} MB more free space": "磁盘空间还差 {} MB。请清理之后再试。",
    # The database and its key.
    "the database is damaged": f"数据库损坏了。{_RESTORE}",
    "but this folder has been used before": f"数据库不见了，或者被清空了。{_RESTORE}",
    "was made by a newer release": "数据来自更新的版本。请改用新版的博王棋牌。",
    "is missing or damaged": f"密钥文件 secret_key 丢失或损坏了，备份里有这个密钥。{_RESTORE}",
    "is not the secret key that this hall": f"密钥不是这个大厅原来用的那个，备份里有原来的。{_RESTORE}",
    # Migrating.
    "Before migrating, the hall was backed up in {}.": "已把大厅备份到 {}。正在升级数据，请不要关闭窗口。",
    "it could not be backed up first": "升级前的备份没有做成，所以没有升级，数据没有改动。",
    # Restoring.
    "is not a Bowang backup": "这个文件不是博王棋牌的备份。备份的文件名以 .bowang 或 .bowang.age 结尾。",
    "is not a file.": "这不是一个文件。请选备份文件本身，不要选文件夹。",
    "is damaged or incomplete": "这份备份已损坏或不完整。请换一份。",
    "does not have the tables that": "这份备份的内容不对。请换一份。",
    "that is not the passphrase of": "备份口令不对，没有做任何改动。",
    "too slow or too busy to decrypt": "电脑太忙，没能解开这份备份。请关掉别的程序，再试一次。",
    "this hall has data": "这个大厅已有数据。加上 --replace，就会把它移到一旁再恢复。",
    "is not the backup's key": "BOWANG_SECRET_KEY 不是这份备份的密钥。请去掉这个设置再恢复。",
    "cannot restore ": "这份备份没能恢复，没有做任何改动。请看看磁盘是不是满了，或者换一份备份。",
    "Restored the hall as it was at {} {} ": "大厅已恢复到 {} {} 时的样子。",
    "The old database and secret key are kept in {}.": "原来的数据库和密钥保存在 {}。",
    "The ledger is sound": "账目核对无误。",
    "Fault: ": "账目核对发现问题：",
}
"""By a phrase of the English, in which `{}` stands for a value. A line may have several of these phrases."""


class Stream(Protocol):
    def isatty(self) -> bool: ...


def worded(english: str, stream: Stream) -> str:
    """What to write to this stream. A line that has no Chinese is left as it is."""
    chinese = _chinese(english) if stream.isatty() else ""
    return f"{chinese}\n{english}" if chinese else english


def _chinese(english: str) -> str:
    found = sorted(
        (match.start(), sentence.format(*match.groups()))
        for phrase, sentence in CHINESE.items()
        if (match := re.search("(.+)".join(map(re.escape, phrase.split("{}"))), english))
    )
    return "".join(sentence for _start, sentence in found)
