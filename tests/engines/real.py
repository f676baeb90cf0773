"""Real engines, over both protocols. The arguments are the program, KataGo, and its network."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

PROGRAM, KATAGO, NETWORK = sys.argv[1:]
GTP_CONFIG = """rules = japanese
logAllGTPCommunication = false
logSearchInfo = false
logToStderr = false
numSearchThreads = 2
"""
ANALYSIS_CONFIG = Path(__file__).parents[2] / "assets/katago-analysis.cfg"
# Sound moves with a fight at the end, so that wasting the next move costs a group.
OPENINGS = {
    "B": "B[ee] W[ec] B[dc] W[dd] B[ed] W[cc] B[db] W[cb] B[ia] W[eb]",
    "W": "B[ee] W[eg] B[fg] W[ff] B[ef] W[gf] B[dg] W[ia] B[eh]",
}
# Two walls, and a white stone that is dead behind Black's.
FINISHED = "SZ[9]KM[7]AB[ea:ei]AW[fa:fi][bb];B[];W[]"


def katago(protocol: str, side: str, folder: Path) -> str:
    config = folder / f"{protocol}-{side}.cfg"
    analysis = f"{ANALYSIS_CONFIG.read_text()}numSearchThreadsPerAnalysisThread = 2\n"
    settings = GTP_CONFIG if protocol == "gtp" else analysis
    config.write_text(f"{settings}reportAnalysisWinratesAs = {side}\n")
    return f"'{KATAGO}' {protocol} -model '{NETWORK}' -config '{config}'"


def lines(given: str, *arguments: str) -> list[Any]:
    output = subprocess.check_output([PROGRAM, *arguments, "--json"], input=given, text=True)
    return [json.loads(line) for line in output.splitlines()]


def review(record: str, engine: str, visits: int, folder: Path) -> list[Any]:
    out = str(folder / "out.sgf")
    return lines(record, "review", "-", "-o", out, "--engine", engine, "--visits", str(visits))


def check_blunders(engine: str, folder: Path) -> None:
    for player, moves in OPENINGS.items():
        reviewed = review(f"(;SZ[9]KM[6.5];{moves.replace(' ', ';')})", engine, 60, folder)
        worst = max(reviewed, key=lambda line: line["loss"])
        assert (worst["player"], worst["played"]) == (player, "ia"), worst
        assert (worst["lead"] < 0) == (player == "B"), worst
        assert (folder / "out.sgf").read_text().count("KOWN") == len(reviewed) + 1
        (side,) = (
            line
            for line in lines("", "report", str(folder / "out.sgf"))
            if line["player"] == player
        )
        assert side["mistakes"][0]["loss"] == worst["loss"], side
        print(f"  {player}'s blunder loses {worst['loss']} points")


def check_handicap(engine: str, folder: Path) -> None:
    """A search that plays for an advantage puts four stones at about 16 points."""
    (line,) = review("(;KM[0.5]HA[4]AB[dd][pd][dp][pp];W[qf])", engine, 30, folder)
    assert 38 < line["lead"] < 58, line
    print(f"  four stones are worth {line['lead']} points")


def check_passes_and_rules(engine: str, folder: Path) -> None:
    """KataGo refuses rules that it does not understand, and the review then fails."""
    names = [
        "TT",
        "GOE",
        "koSIMPLEscoreAREAtaxALLsui0button1whbN",
        "koSITUATIONALscoreTERRITORYsui1",
    ]
    record = "".join(f"(;RU[{name}]{FINISHED};B[];W[];B[cb])" for name in names)
    assert len(review(record, engine, 2, folder)) == 5 * len(names)
    for name in ("Tromp-Taylor", "Japanese"):
        (count,) = lines(f"(;RU[{name}]{FINISHED})", "score", "-", "--engine", engine)
        assert count["dead"] == ["bb"], count
    print("  it goes on after passes, and counts Tromp-Taylor as Kosumi does")


def check_ranked_play(engine: str) -> None:
    """White stones in atari are an obvious capture, also when Black moves twice."""
    stones = [
        "w E5",
        "w E6",
        "w E4",
        "b D5",
        "b D6",
        "b D4",
        "b F5",
        "b F6",
        "b F4",
        "w D3",
        "w F3",
    ]
    commands = ["boardsize 9", *(f"play {stone}" for stone in stones), "play b E7", "genmove b"]
    commands += [f"genmove {color}" for color in "wb" * 6]
    command = [PROGRAM, "gtp", "--rank", "3d", "--seed", "7", "--engine", engine]
    games = [subprocess.check_output(command, input="\n".join(commands), text=True) for _ in "12"]
    assert games[0] == games[1] and "?" not in games[0], games
    assert games[0].split()[len(stones) + 3] == "E3", games[0]
    print("  a rank takes an obvious move, and a seed repeats its game")


def check_gnu_go_and_suicide() -> None:
    gnu_go = f"{shutil.which('gnugo') or '/usr/games/gnugo'} --mode gtp"
    record = "(;SZ[9]RU[NZ]AB[ea:ei]AW[fa:fi][ha][hb][ic];B[ia];W[];B[ib];W[gg];B[];W[])"
    (count,) = lines(record, "score", "-", "--engine", gnu_go)
    assert count["dead"] == [], count
    print("GNU Go counts a game with a suicide")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for spoken in ("gtp", "analysis"):
            print(f"katago {spoken}")
            for reporting_side in ("BLACK", "SIDETOMOVE"):
                command_line = katago(spoken, reporting_side, Path(scratch))
                check_blunders(command_line, Path(scratch))
            check_handicap(command_line, Path(scratch))
            check_passes_and_rules(command_line, Path(scratch))
            check_ranked_play(command_line)
    check_gnu_go_and_suicide()
