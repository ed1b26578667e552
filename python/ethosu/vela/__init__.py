"""Telltale under the module name of Vela."""

# Callers test this for the options that they may use, so it is the version of Vela whose command line Telltale has.
__version__ = "5.1.0"
