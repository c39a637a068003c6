"""A process's memory, as Linux reports it."""

import re
from pathlib import Path


def resident_megabytes(pid):
    return _megabytes(pid, "VmRSS")


def peak_megabytes(pid):
    return _megabytes(pid, "VmHWM")


def _megabytes(pid, field):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(rf"{field}:\s+(\d+) kB", status)[1]) * 1024 / 1_000_000
