"""Lets a program that calls Vela in its own process, as ExecuTorch does, call Telltale instead."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence


def main(args: Sequence[str] | None = None) -> int:
    """Runs the program that TELLTALE_CLI names, or else telltale-cli on the PATH, with Vela's arguments.

    A failure raises RuntimeError with the compiler's message, because ExecuTorch ignores the return value.
    """
    program = shutil.which(os.environ.get("TELLTALE_CLI", "telltale-cli"))
    if program is None:
        raise RuntimeError("telltale-cli was not found. Put it on the PATH, or set TELLTALE_CLI to its path.")
    words = sys.argv[1:] if args is None else args
    result = subprocess.run([program, *words], capture_output=True, encoding="utf-8", errors="replace", check=False)
    sys.stdout.write(result.stdout)
    if result.returncode != 0:
        raise RuntimeError(result.stderr.strip() or f"telltale-cli ended with status {result.returncode}.")
    sys.stderr.write(result.stderr)
    return 0
