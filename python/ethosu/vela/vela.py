"""Lets a program that calls Vela in its own process, as ExecuTorch does, call Telltale instead."""

import subprocess
import sys
from collections.abc import Sequence

from ethosu.vela.program import find


def main(args: Sequence[str] | None = None) -> int:
    """Runs telltale-cli with Vela's arguments.

    A failure raises RuntimeError with the compiler's message, because ExecuTorch ignores the return value.
    """
    words = sys.argv[1:] if args is None else args
    result = subprocess.run([find(), *words], capture_output=True, encoding="utf-8", errors="replace", check=False)
    sys.stdout.write(result.stdout)
    if result.returncode != 0:
        raise RuntimeError(result.stderr.strip() or f"telltale-cli ended with status {result.returncode}.")
    sys.stderr.write(result.stderr)
    return 0
