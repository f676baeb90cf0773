"""Prints the real records, and holds each PDF against its record as sgfmill reads that.

The arguments are the program and the folder of real data.
"""

import itertools
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import printed
from printed import Board, Page, Point
from sgfmill import boards, sgf, sgf_grammar

MILLIMETRE = 72 / 25.4
LETTERS = "ABCDEFGHJKLMNOPQRST"
LAYOUTS = [
    ["--columns", "2"],
    ["--columns", "1", "--paper", "letter", "--no-coordinates"],
    ["--columns", "2", "--paper", "a5"],
]
# In points: the least margin, and the gaps and three lines of text that go with a figure.
MARGIN = 30
FIRST_LINES = 66

Stones = dict[Point, str]


@dataclass(eq=False)
class Move:
    colour: str
    point: Point | None
    before: Stones
    next: list["Move"]


def moves_of(game: Any) -> list[Move]:
    size = game.get_size()
    moves: list[Move] = []
    pending: list[tuple[Any, Any, Move | None]] = [(game.root, boards.Board(size), None)]
    while pending:
        node, board, previous = pending.pop()
        board = board.copy()
        if node.has_setup_stones():
            board.apply_setup(*node.get_setup_stones())
        colour, point = node.get_move()
        if colour:
            stones = {(x, size - 1 - y): stone for stone, (y, x) in board.list_occupied_points()}
            move = Move(colour, point and (point[1], size - 1 - point[0]), stones, [])
            moves.append(move)
            if previous:
                previous.next.append(move)
            previous = move
            if point:
                board.apply_setup([], [], [point])
                board.play(*point, colour)
        pending += [(child, board, previous) for child in node]
    return moves


def numbers_on(board: Board) -> dict[int, Point]:
    found = [
        (int(text), at) for at, text in board.texts.items() if at in board.stones and text.isdigit()
    ]
    assert len(dict(found)) == len(found), "a number is on two stones"
    return dict(found)


def line_on(board: Board) -> list[tuple[int, Point | str | None]]:
    """Each number with its place: a point of the diagram, the name of one outside it, or a pass."""
    numbers = numbers_on(board)
    places = {text: at for at, text in board.texts.items() if board.shows(at)}
    line: list[tuple[int, Point | str | None]] = list(numbers.items())
    covered = []
    for note in board.notes():
        if found := re.fullmatch(r"([\d, ]+)(?: at (\w+)|: \w+ (?:passes|plays elsewhere))", note):
            place = (
                numbers[int(found[2])]
                if (found[2] or "").isdigit()
                else places.get(found[2], found[2])
            )
            line += [(int(number), place) for number in found[1].split(",")]
        elif found := re.fullmatch(r"([A-Za-z]+) at (\w+)", note):
            covered.append(found[1])
    assert len(dict(line)) == len(line), ("a move is there twice", board.legend)
    assert not set(covered) & set(places), ("a letter means two points", board.legend)
    assert len(set(covered)) == len(covered), ("a letter means two points", board.legend)
    return sorted(line, key=lambda move: move[0])


def offsets(board: Board, size: int) -> Iterator[Point]:
    """Where on the board the diagram may lie, by its edges and its coordinates."""
    left, top, right, bottom = board.edges()
    spare_x, spare_y = size - len(board.columns), size - len(board.rows)
    for x, y in itertools.product(range(spare_x + 1), range(spare_y + 1)):
        names = (board.texts.get((0, len(board.rows))), board.texts.get((-1, 0)))
        fits_edges = [left, top, right, bottom] == [x == 0, y == 0, x == spare_x, y == spare_y]
        if fits_edges and names in ((None, None), (LETTERS[x], str(size - y))):
            yield x, y


def readings(
    board: Board, size: int, by_point: dict[Point | None, list[Move]]
) -> Iterator[list[Move]]:
    """The lines of the record that the diagram may show: in order, in their colours, on its stones."""
    line, numbers = line_on(board), numbers_on(board)
    for x, y in offsets(board, size):

        def absolute(place: Point | str | None, x: int = x, y: int = y) -> Point | None:
            if isinstance(place, str):
                return LETTERS.index(place[0]), size - int(place[1:])
            return place and (place[0] + x, place[1] + y)

        def fits(move: Move, number: int, place: Point | str | None) -> bool:
            is_its_colour = number not in numbers or board.stones[numbers[number]] == move.colour
            return move.point == absolute(place) and is_its_colour

        old = {
            absolute(at): stone for at, stone in board.stones.items() if at not in numbers.values()
        }
        for first in by_point[absolute(line[0][1])]:
            seen = {
                at: stone
                for at, stone in first.before.items()
                if board.shows((at[0] - x, at[1] - y))
            }
            chains = [[first]] if seen == old and fits(first, *line[0]) else []
            for step in line[1:]:
                chains = [
                    [*chain, move]
                    for chain in chains
                    for move in chain[-1].next
                    if fits(move, *step)
                ]
            yield from chains


def check_moves(game: Any, pages: list[Page]) -> int:
    moves = moves_of(game)
    by_point = defaultdict(list)
    for move in moves:
        by_point[move.point].append(move)
    # Lines that look alike within a diagram's view are one kind, and each kind must add up.
    kinds = {move: {move} for move in moves}
    shown: list[Move] = []
    for board in (board for page in pages for board in page.boards if line_on(board)):
        lines = list(readings(board, game.get_size(), by_point))
        assert lines, ("no line of the record", board.legend)
        shown += lines[0]
        for alike in zip(*lines, strict=True):
            kind = set().union(*(kinds[move] for move in alike))
            kinds.update(dict.fromkeys(kind, kind))
        if any("Instead of" in words.text for words in board.legend):
            assert line_on(board)[0][0] == 1, ("not numbered from 1", board.legend)
    wanted, found = (Counter(id(kinds[move]) for move in some) for some in (moves, shown))
    wrong = [
        (move.colour, move.point)
        for move in moves
        if wanted[id(kinds[move])] != found[id(kinds[move])]
    ]
    assert not wrong, ("not printed exactly once", wrong)
    return len(moves)


def check_comments(game: Any, pages: list[Page]) -> int:
    def bare(text: str) -> str:
        return re.sub(r"[\s\x00-\x1f]", "", text)

    text = bare("".join(line.text for page in pages for line in page.lines))
    comments: Counter[str] = Counter()
    pending = [game.root]
    while pending:
        node = pending.pop()
        comments.update([bare(node.get("C"))] if node.has_property("C") else [])
        pending += list(node)
    for comment, count in comments.items():
        assert text.count(comment) >= count, ("a comment is missing", comment)
    return comments.total()


def check_page(page: Page) -> None:
    boxes = [board.box for board in page.boards] + [line.box for line in page.lines]
    for box in boxes:
        assert MARGIN < box.left and box.right < page.width - MARGIN, box
        assert MARGIN < box.top and box.bottom < page.height - MARGIN, box
    for one, other in itertools.combinations(boxes, 2):
        assert not one.overlaps(other), (one, other)
    for board in page.boards:
        assert min(board.stone_widths, default=99) >= 4 * MILLIMETRE, board.legend
        assert min(board.text_sizes, default=99) >= 6, board.legend
        assert board.legend[0].box.top - board.box.bottom < 6 + board.cell, (
            "a caption has left its figure"
        )


def is_short(page: Page, following: Page) -> bool:
    """Whether it is less than two thirds full, which only a figure that cannot fit excuses."""
    foot = max(
        box.bottom for box in [*(one.box for one in page.boards), *(one.box for one in page.lines)]
    )
    room = page.height - 1.6 * MARGIN - foot
    if room <= (page.height - 3 * MARGIN) / 3:
        return False
    first = following.boards[0].box
    row = [
        board.box.joined(board.legend[-1].box)
        for board in following.boards
        if board.box.top < first.bottom
    ]
    top = min(box.top for box in row)
    assert top < 1.8 * MARGIN, "a page ends early, and text follows"
    assert max(box.bottom for box in row) - top + FIRST_LINES > room, "a page ends early"
    return True


def games_in(program: str, record: Path) -> list[tuple[Any, bytes, list[str]]]:
    """Each game, with the file to print and the arguments that pick the game."""
    data = record.read_bytes()
    if record.name.startswith("verbose"):
        # sgfmill refuses its long property names.
        readable = subprocess.run(
            [program, "convert", record, "-o", "-"], capture_output=True, check=True
        ).stdout
        return [(sgf.Sgf_game.from_bytes(readable), data, [])]
    games = [
        sgf.Sgf_game.from_coarse_game_tree(tree) for tree in sgf_grammar.parse_sgf_collection(data)
    ]
    if record.name.startswith("Kogo"):
        for branch in list(games[0].root)[1:]:
            branch.delete()
        data = games[0].serialise()
    return [(game, data, ["--game", str(number)]) for number, game in enumerate(games, 1)]


def check_worksheets(program: str, problems: Path, pdf: Path) -> None:
    count = len(list(problems.rglob("*.sgf")))
    for layout in (["--name-line"], ["--per-page", "20"], ["--mm", "60", "--paper", "a5"]):
        subprocess.run([program, "export", problems, "-o", pdf, *layout], check=True)
        pages = printed.read(pdf)
        for page in pages:
            check_page(page)
        captions = Counter(board.legend[0].text for page in pages for board in page.boards)
        for number in range(1, count + 1):
            assert captions[f"Problem {number}"] == 1 and captions[f"Solution {number}"], number
        tasks = [line.text for page in pages for line in page.lines if "to play" in line.text]
        assert not [task for task in tasks if re.search(r"to play\. \w+ to ", task)]


def main(program: str, corpus: Path, folder: Path) -> None:
    records = sorted((corpus / "records").iterdir())
    assert len(records) >= 10
    record_copy, pdf = folder / "in.sgf", folder / "out.pdf"
    totals: Counter[str] = Counter()
    for record in records:
        for (game, data, choice), layout in itertools.product(games_in(program, record), LAYOUTS):
            print(record.name, *choice, *layout, flush=True)
            record_copy.write_bytes(data)
            subprocess.run(
                [program, "export", record_copy, "-o", pdf, *choice, *layout],
                check=True,
                capture_output=True,
            )
            pages = printed.read(pdf)
            for page in pages:
                check_page(page)
            totals["pages"] += len(pages)
            totals["short pages"] += sum(itertools.starmap(is_short, itertools.pairwise(pages)))
            totals["moves"] += check_moves(game, pages)
            totals["comments"] += check_comments(game, pages)
    print(dict(totals))
    check_worksheets(program, corpus / "problems", pdf)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(sys.argv[2]), Path(scratch))
