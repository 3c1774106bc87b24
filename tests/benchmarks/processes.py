"""Times whole programs, and measures their memory."""
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

Command = Sequence[str | Path]


def timed(command: Command, env: Mapping[str, str] | None = None) -> tuple[float, str]:
    """Seconds and standard output. Status 1 is no failure: it says that clashes were found."""
    start = time.perf_counter()
    run = subprocess.run(command, env=env, capture_output=True, text=True)
    if run.returncode not in (0, 1):
        raise SystemExit(f"{command[0]} failed: {run.stderr}")
    return time.perf_counter() - start, run.stdout


def resident_megabytes(pid: str) -> float:
    """Of a process and all its descendants, on Linux."""
    total = 0.0
    with suppress(OSError):
        process = Path("/proc", pid)
        total += sum(int(line.split()[1]) / 1024 for line in (process / "status").read_text().splitlines()
                     if line.startswith("VmRSS:"))
        for thread in (process / "task").iterdir():
            total += sum(map(resident_megabytes, (thread / "children").read_text().split()))
    return total


def peak_megabytes(command: Command) -> float:
    """Sampled, in a run of its own, so that the reader processes count too."""
    peak = 0.0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, resident_megabytes(str(process.pid)))
            time.sleep(0.002)
    return peak
