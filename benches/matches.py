"""Matches on 19×19 between the ranks of `kosumi gtp`, and against GNU Go."""

import shlex
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path

from reviews import analysis_engine
from timing import report

LADDER = ["20k", "15k", "10k", "5k", "1d"]
LADDER_GAMES = 40
GNU_GO_GAMES = 12
MOST_MOVES = 600


class Opponent:
    def __init__(self, command: list[str], stack: ExitStack) -> None:
        pipe = subprocess.PIPE
        self.process = stack.enter_context(
            subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
        )

    def ask(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        answer = "".join(iter(self.process.stdout.readline, "\n"))
        assert answer.startswith("="), f"{command}: {answer}"
        return answer[1:].strip()


def winner(black: Opponent, white: Opponent, judge: Opponent) -> str:
    """The judge is one of the two, and counts with KataGo's dead stones."""
    for side in (black, white):
        for command in ("boardsize 19", "clear_board", "komi 7.5"):
            side.ask(command)
    passes = 0
    for number in range(MOST_MOVES):
        color, mover, other = ("W", white, black) if number % 2 else ("B", black, white)
        move = mover.ask(f"genmove {color}").lower()
        if move == "resign":
            return "B" if color == "W" else "W"
        other.ask(f"play {color} {move}")
        passes = passes + 1 if move == "pass" else 0
        if passes == 2:
            break
    return judge.ask("final_score")[0]


def wins(first: list[str], second: list[str], games: int) -> int:
    """How many games the first wins. The colours alternate."""
    with ExitStack() as stack:
        one, other = Opponent(first, stack), Opponent(second, stack)
        as_black = sum(winner(one, other, one) == "B" for _ in range(games // 2))
        return as_black + sum(winner(other, one, one) == "W" for _ in range(games // 2))


def ranked(program: str, rank: str, seed: int, folder: Path) -> list[str]:
    engine = shlex.join(analysis_engine(folder, threads=1))
    return [program, "gtp", "--rank", rank, "--engine", engine, "--seed", str(seed)]


def ladder(program: str, folder: Path) -> None:
    def match(pair: tuple[str, str]) -> int:
        sides = [ranked(program, rank, seed, folder) for seed, rank in enumerate(pair)]
        return wins(sides[0], sides[1], LADDER_GAMES)

    with ThreadPoolExecutor(2) as pool:
        for (weaker, stronger), won in zip(pairwise(LADDER), pool.map(match, pairwise(LADDER))):
            report(f"{weaker} wins against {stronger}", won, f"of {LADDER_GAMES}", most=10)


def against_gnu_go(program: str, folder: Path) -> None:
    gnu_go = shutil.which("gnugo") or "/usr/games/gnugo"
    peer = [gnu_go, "--mode", "gtp", "--chinese-rules", "--positional-superko", "--seed", "1"]

    def match(rank: str) -> int:
        return wins(ranked(program, rank, 1, folder), peer, GNU_GO_GAMES)

    with ThreadPoolExecutor(2) as pool:
        weaker, stronger = pool.map(match, ["10k", "3k"])
    report("10k wins against GNU Go", weaker, f"of {GNU_GO_GAMES}", most=GNU_GO_GAMES / 2)
    report("3k wins against GNU Go", stronger, f"of {GNU_GO_GAMES}", least=GNU_GO_GAMES / 2)
