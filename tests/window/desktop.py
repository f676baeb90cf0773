"""Drives the real window on a virtual display, as a user would."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

# In pixels: more than a blinking caret has, and fewer than a typed word.
CARET = 100


def wait_for(what: str, probe: Callable[[], T | None]) -> T:
    """The probe's first truthy value. The deadline only turns a hang into a failure."""
    deadline = time.monotonic() + 60
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.05)
    return value


def changed_pixels(one: tuple[int, bytes], other: tuple[int, bytes]) -> float:
    """Between two screenshots. A change in only one of a pixel's colours counts as a third."""
    length = max(len(one[1]), len(other[1]))
    changes = int.from_bytes(one[1], "big") ^ int.from_bytes(other[1], "big")
    return (length - changes.to_bytes(length, "big").count(0)) / 3


@contextmanager
def running(command: list[str], **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    """A display with a window manager, and a home folder of its own."""

    def __init__(self, stack: ExitStack, size: str = "1920x1200", is_mapped: bool = True) -> None:
        """With `is_mapped`, the file `screen` is the display's memory."""
        self.stack = stack
        self.home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        memory = stack.enter_context(tempfile.TemporaryDirectory())
        self.screen = Path(memory) / "Xvfb_screen0"
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24"]
        if is_mapped:
            command += ["-fbdir", memory]
        server = stack.enter_context(
            running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        )
        assert server.stdout is not None
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "LANG": "C.UTF-8",
            "DISPLAY": f":{server.stdout.readline().decode().strip()}",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "WINIT_X11_SCALE_FACTOR": "1",
        }
        self.start(["openbox", "--startup", "touch managed"], quiet=True)
        wait_for("the window manager", (self.home / "managed").exists)
        # The first key from xdotool changes the keyboard's map. While Openbox binds its shortcuts
        # anew it misses them, so that key must be one that means nothing.
        self.keys("shift")

    def start(
        self, command: list[str], quiet: bool = False, **changes: str
    ) -> "subprocess.Popen[bytes]":
        environment, talk = self.environment | changes, subprocess.DEVNULL if quiet else None
        process = running(command, env=environment, cwd=self.home, stdout=talk, stderr=talk)
        return self.stack.enter_context(process)

    def output(self, *command: object) -> bytes:
        words = [str(word) for word in command]
        return subprocess.run(words, env=self.environment, capture_output=True, check=False).stdout

    def xdotool(self, *arguments: object) -> str:
        return self.output("xdotool", *arguments).decode().strip()

    def wait_for_title(self, title: str) -> str:
        """Waits until the window with the focus has this title, and returns that window."""
        wait_for(title, lambda: self.xdotool("getactivewindow", "getwindowname") == title)
        return self.xdotool("getactivewindow")

    def keys(self, *keys: str) -> None:
        self.xdotool("key", "--delay", 80, *keys)

    def type(self, text: str) -> None:
        self.xdotool("type", "--delay", 20, text)

    def click(self, window: str, x: int, y: int, button: int = 1) -> None:
        """For a click that changes the picture."""
        self.xdotool("mousemove", "--window", window, x, y)
        with self.answered(window):
            self.xdotool("click", button)

    def screenshot(self, window: str) -> tuple[int, bytes]:
        """The width, and three bytes for each pixel."""
        picture = self.output("import", "-window", window, "-depth", 8, "ppm:-")
        _, size, _, pixels = picture.split(b"\n", 3)
        return int(size.split()[0]), pixels

    def still_screenshot(self, window: str, leeway: int = 0) -> tuple[int, bytes]:
        """A screenshot that is the same a moment later, and so is of no half-sent frame."""

        def if_still() -> tuple[int, bytes] | None:
            before = self.screenshot(window)
            time.sleep(0.3)
            return before if changed_pixels(self.screenshot(window), before) <= leeway else None

        return wait_for("a still picture", if_still)

    @contextmanager
    def answered(self, window: str) -> Iterator[None]:
        """Waits until the window shows what was done inside."""
        before = self.still_screenshot(window, CARET)
        yield
        wait_for(
            "an answer",
            lambda: changed_pixels(self.still_screenshot(window, CARET), before) > CARET,
        )


class Board:
    """The board in a window, found by its wood."""

    MARGIN = 1.25

    def __init__(self, desktop: Desktop, window: str, lines: int) -> None:
        self.desktop, self.window = desktop, window
        self.left, self.top, side = wait_for("the board", self.find_wood)
        self.cell = side / (lines - 1 + 2 * self.MARGIN)

    def find_wood(self) -> tuple[int, int, int] | None:
        width, pixels = self.desktop.screenshot(self.window)
        # The small boards in a list are wood too, so the board is the longest stretch in any row.
        stretches = []
        for top in range(len(pixels) // 3 // width):
            row = pixels[3 * width * top : 3 * width * (top + 1)]
            wood = bytes(
                red > 190 and 80 < red - blue < 150
                for red, blue in zip(row[::3], row[2::3], strict=True)
            )
            longest = max(wood.split(b"\0"), key=len)
            stretches.append((wood.find(longest), top, len(longest)))
        side = max(length for _, _, length in stretches)
        return next((one for one in stretches if one[2] > max(side - 8, 200)), None)

    def place(self, point: str) -> tuple[int, int]:
        x, y = ((ord(letter) - ord("a") + self.MARGIN) * self.cell for letter in point)
        return round(self.left + x), round(self.top + y)

    def click(self, points: str) -> None:
        for point in points.split():
            self.desktop.xdotool("mousemove", "--window", self.window, *self.place(point))
            time.sleep(0.05)
            self.desktop.xdotool("click", 1)

    def shows_black(self, point: str) -> bool:
        width, pixels = self.desktop.screenshot(self.window)
        x, y = (round(line + self.cell / 4) for line in self.place(point))
        return pixels[3 * (y * width + x)] < 70
