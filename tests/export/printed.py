"""What stands on the pages of a PDF, found with MuPDF and none of Kosumi's code."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pymupdf

Point = tuple[int, int]

ORIGIN = re.compile(r"(Instead of|After) \d+ in \S+ \d+|(From|Continues) \S+ \d+|See also.*")
# In points: a line of a board is thinner, and a comment's type is larger.
THIN = 2.0
SMALL_TYPE = 9.5


@dataclass
class Box:
    left: float
    top: float
    right: float
    bottom: float

    def joined(self, other: "Box") -> "Box":
        return Box(
            min(self.left, other.left),
            min(self.top, other.top),
            max(self.right, other.right),
            max(self.bottom, other.bottom),
        )

    def overlaps(self, other: "Box") -> bool:
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return across > 0.3 and down > 0.3


@dataclass
class Line:
    box: Box
    size: float
    baseline: float
    text: str


@dataclass
class Board:
    box: Box
    columns: list[float] = field(default_factory=list)
    rows: list[float] = field(default_factory=list)
    # The lines alone, and whether they end at the left, top, right and bottom.
    grid: Box = field(default_factory=lambda: Box(0, 0, 0, 0))
    stones: dict[Point, str] = field(default_factory=dict)
    stone_widths: list[float] = field(default_factory=list)
    # Also the coordinates, which lie just outside.
    texts: dict[Point, str] = field(default_factory=dict)
    text_sizes: list[float] = field(default_factory=list)
    # The caption, the origin and the notes.
    legend: list[Line] = field(default_factory=list)

    @property
    def cell(self) -> float:
        return (self.columns[-1] - self.columns[0]) / (len(self.columns) - 1)

    def point_at(self, x: float, y: float) -> Point:
        return round((x - self.columns[0]) / self.cell), round((y - self.rows[0]) / self.cell)

    def shows(self, point: Point) -> bool:
        return 0 <= point[0] < len(self.columns) and 0 <= point[1] < len(self.rows)

    def edges(self) -> list[bool]:
        """Left, top, right and bottom: where the board goes on, its lines run out."""
        overhangs = [
            self.columns[0] - self.grid.left,
            self.rows[0] - self.grid.top,
            self.grid.right - self.columns[-1],
            self.grid.bottom - self.rows[-1],
        ]
        return [overhang < self.cell / 4 for overhang in overhangs]

    def notes(self) -> list[str]:
        words = " ".join(line.text for line in self.legend if line.size < 8.5)
        notes = ORIGIN.sub("", " ".join(words.split())).split(";")
        return [note.strip() for note in notes if note.strip()]


@dataclass
class Page:
    width: float
    height: float
    boards: list[Board]
    # Without the page's number.
    lines: list[Line]


def boards_in(drawings: list[dict[str, Any]]) -> list[tuple[int, Board]]:
    """Each with its place in the order of drawing. A board begins with its upright lines."""
    boards: list[tuple[int, Board]] = []
    for drawing in drawings:
        box = Box(*drawing["rect"])
        width, height = box.right - box.left, box.bottom - box.top
        kind = drawing["items"][0][0]
        board = boards[-1][1] if boards else None
        if kind == "re" and width < THIN:
            if board is None or board.rows:
                board = Board(box, grid=box)
                boards.append((drawing["seqno"], board))
            board.columns.append(box.left + width / 2)
        elif board is None:
            continue
        elif kind == "re" and height < THIN and abs(box.left - board.grid.left) < board.cell:
            if not board.rows or box.top - board.rows[-1] < 1.5 * board.cell:
                board.rows.append(box.top + height / 2)
            else:
                continue
        elif kind == "c" and drawing["type"] == "f" and width > 0.9 * board.cell:
            point = board.point_at(box.left + width / 2, box.top + height / 2)
            board.stones[point] = "b" if drawing["fill"][0] < 0.5 else "w"
            board.stone_widths.append(width)
            board.box = board.box.joined(box)
            continue
        else:
            continue
        board.grid = board.grid.joined(box)
        board.box = board.box.joined(box)
    return boards


def add_to_board(board: Board, piece: Line) -> bool:
    """Says whether the text stands on a point, or as a coordinate to the left or below."""
    x, y = (piece.box.left + piece.box.right) / 2, piece.baseline - 0.33 * piece.size
    if x < board.columns[0] - 1.2 * board.cell or y > board.rows[-1] + 1.1 * board.cell:
        return False
    column, row = board.point_at(x, y)
    if row < 0 or column >= len(board.columns) or piece.box.right - piece.box.left > board.cell:
        return False
    assert (column, row) not in board.texts, ("two texts on one point", piece)
    board.texts[column, row] = piece.text
    board.text_sizes.append(piece.size)
    board.box = board.box.joined(piece.box)
    return True


def piece_of(span: dict[str, Any]) -> Line:
    """Narrowed digits keep their height, and the height is what makes a size."""
    first, last = span["chars"][0], span["chars"][-1]
    baseline, size = first[2][1], first[3][3] - first[3][1]
    box = Box(first[3][0], baseline - 0.72 * size, last[3][2], baseline + 0.2 * size)
    return Line(box, size, baseline, "".join(chr(sign[0]) for sign in span["chars"]))


def read_page(page: Any) -> Page:
    """A board is drawn first, then its lettering, its legend and its comments."""
    boards = boards_in(page.get_cdrawings())
    waiting = boards[::-1]
    lines: list[Line] = []
    lettered = captioned = None
    for span in page.get_texttrace():
        while waiting and waiting[-1][0] < span["seqno"]:
            lettered = captioned = waiting.pop()[1]
        piece = piece_of(span)
        if lettered and add_to_board(lettered, piece):
            continue
        lettered = None
        if piece.baseline > page.rect.height - 35 and piece.text.isdigit():
            continue
        last = lines[-1] if lines else None
        is_level = last and abs(last.baseline - piece.baseline) < 0.1
        if last and is_level and abs(piece.box.left - last.box.right) < 1:
            last.text += piece.text
            last.box = last.box.joined(piece.box)
            continue
        lines.append(piece)
        is_apart = (
            captioned and captioned.legend and piece.box.top > captioned.legend[-1].box.bottom + 10
        )
        captioned = None if is_apart or piece.size > SMALL_TYPE else captioned
        if captioned:
            captioned.legend.append(piece)
    for line in lines:
        spaces = len(line.text) - len(line.text.rstrip())
        line.box.right -= 0.33 * line.size * spaces
    return Page(page.rect.width, page.rect.height, [board for _, board in boards], lines)


def read(path: Path) -> list[Page]:
    with pymupdf.open(path) as document:  # type: ignore[no-untyped-call]
        return [read_page(page) for page in document]
