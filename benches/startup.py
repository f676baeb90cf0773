"""From a program's start to its first board, and what it then takes while idle."""

import mmap
import os
import re
import struct
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

sys.path.append(str(Path(__file__).parents[1] / "tests/window"))
from desktop import Desktop

QGO = "/usr/games/qgo"
# Without an engine, qGo stops at an error box before it shows the board.
QGO_SETTINGS = r"""[General]
DEFAULT_ENGINE=0
[ENGINES]
size=1
1\path=/usr/games/gnugo
1\args=--mode gtp
1\arguments=--mode gtp
"""


class Start(NamedTuple):
    seconds: float
    megabytes: float
    wake_ups: int


def shows_wood(screen: mmap.mmap) -> bool:
    """Whether wood crosses a row below the middle of the display, whose memory is an XWD file."""
    header = struct.unpack(">25I", screen[:100])
    start, height, row_bytes, colours = header[0], header[5], header[12], header[19]
    at = start + 12 * colours + height * 6 // 10 * row_bytes
    row = screen[at : at + row_bytes]
    return sum(red - blue > 60 for red, blue in zip(row[2::32], row[::32], strict=True)) > 25


def wake_ups(process: int) -> int:
    """How often the process's threads have run. With no wake-up there is no redraw either."""
    threads = (path.read_text() for path in Path(f"/proc/{process}/task").glob("*/status"))
    return sum(int(count) for text in threads for count in re.findall(r"switches:\s+(\d+)", text))


def one_start(program: str, record: Path) -> Start:
    with ExitStack() as stack:
        desktop = Desktop(stack)
        (desktop.home / ".config/qGo").mkdir(parents=True)
        (desktop.home / ".config/qGo/qGo.conf").write_text(QGO_SETTINGS)
        with desktop.screen.open("rb") as file:
            screen = stack.enter_context(mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
        began = time.perf_counter()
        child = desktop.start([program, str(record)], quiet=True)
        while not shows_wood(screen):
            if time.perf_counter() > began + 60:
                raise TimeoutError(f"{program} shows no board")
            time.sleep(0.002)
        seconds = time.perf_counter() - began
        time.sleep(2)
        before = wake_ups(child.pid)
        time.sleep(3)
        pages = int(Path(f"/proc/{child.pid}/statm").read_text().split()[1])
        megabytes = pages * os.sysconf("SC_PAGE_SIZE") / 1e6
        return Start(seconds, megabytes, abs(wake_ups(child.pid) - before))


def fastest_starts(programs: list[str], record: Path) -> list[Start]:
    return [min(one_start(program, record) for _ in range(5)) for program in programs]
