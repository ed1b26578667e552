"""Telltale under the module name of Vela."""
