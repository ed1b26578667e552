"""Finds telltale-cli, and hands the process over to it."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn


def find() -> str:
    """The program that TELLTALE_CLI names, or else the one in this package, or else telltale-cli on the PATH."""
    bundled = Path(__file__).with_name("bin") / "telltale-cli"
    program = shutil.which(os.environ.get("TELLTALE_CLI", str(bundled) if bundled.exists() else "telltale-cli"))
    if program is None:
        raise RuntimeError("telltale-cli was not found. Put it on the PATH, or set TELLTALE_CLI to its path.")
    return program


def _run(name: str) -> NoReturn:
    try:
        program = find()
    except RuntimeError as error:
        sys.exit(f"Error: {error}")
    if sys.platform == "win32":
        sys.exit(subprocess.call([name, *sys.argv[1:]], executable=program))
    # Python ignores this signal, and the program would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execv(program, [name, *sys.argv[1:]])


def run_as_telltale() -> NoReturn:
    _run("telltale-cli")


def run_as_vela() -> NoReturn:
    _run("vela")
