"""Makes `python -m ethosu.vela` the same as `vela`."""

from ethosu.vela.program import run_as_vela

run_as_vela()
