"""Calls the entry as ExecuTorch does, and reads what ExecuTorch reads."""

import contextlib
import io
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy

import ethosu.vela
from ethosu.vela import vela

ROOT = Path(__file__).resolve().parents[2]
CORPUS = ROOT.parent / "shared" / "corpus" / "tosa"
U55 = ("ethos-u55-128", "Ethos_U55_High_End_Embedded", "Shared_Sram")
U85 = ("ethos-u85-256", "Ethos_U85_SYS_DRAM_Mid", "Sram_Only")


class Entry(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.result = self.folder / "output" / "out_vela.npz"

    def compile(self, source: Path, target: tuple[str, str, str], *more: str) -> None:
        if not source.exists():
            self.skipTest("There is no corpus at ../shared/corpus.")
        model = self.folder / f"out{source.suffix}"
        model.write_bytes(source.read_bytes())
        words = [
            f"--accelerator-config={target[0]}",
            "--config=Arm/vela.ini",
            "--output-format=raw",
            "--debug-force-regor",
            f"--system-config={target[1]}",
            f"--memory-mode={target[2]}",
            f"--output-dir={self.result.parent}",
            str(model),
            *more,
        ]
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            self.assertEqual(vela.main(words), 0)

    def test_the_archive_has_what_executorch_reads(self) -> None:
        runs: list[tuple[tuple[str, str, str], list[str]]] = [(U55, []), (U85, ["--verbose-all"])]
        for target, more in runs:
            self.compile(CORPUS / "sub_broadcast" / "sub_broadcast.tosa", target, *more)
            with numpy.load(self.result, allow_pickle=False) as archive:
                data = dict(archive)
            self.assertEqual(data["cmd_data"].tobytes()[:4], b"COP1")
            self.assertEqual((data["weight_data"].dtype.kind, data["weight_data"].ndim), ("S", 0))
            self.assertIsInstance(data["scratch_shape"][0], numpy.int64)
            self.assertEqual(data["input_shape"].tolist(), [[1, 1, 1, 14, 14, 21], [1, 1, 1, 14, 1, 21]])
            self.assertEqual(data["output_shape"].tolist(), [[1, 1, 1, 14, 14, 21]])
            self.assertEqual(len(data["variable_shape"]), 0)
            for role, count in (("input", 2), ("output", 1)):
                for key in ("shape", "elem_size", "offset", "region"):
                    self.assertEqual(data[f"{role}_{key}"].dtype, numpy.int64)
                self.assertEqual(data[f"{role}_elem_size"].tolist(), [1] * count)
                self.assertEqual(data[f"{role}_region"].tolist(), [1] * count)
                self.assertEqual(data[f"{role}_quantization"][0]["quant_type"], "none")
                ends = data[f"{role}_offset"] + data[f"{role}_shape"].prod(axis=1)
                self.assertLessEqual(ends.max(), data["scratch_shape"][0])

    def test_the_module_runs_as_vela_and_has_its_version(self) -> None:
        result = subprocess.run(
            [sys.executable, "-B", "-m", "ethosu.vela", "--version"], capture_output=True, check=True
        )
        self.assertEqual(result.stdout.decode().strip(), ethosu.vela.__version__)

    def test_state_comes_with_its_first_values(self) -> None:
        model = ROOT / "tests" / "data" / "corpus" / "reported" / "tosa-state-a" / "tosa-state-a.tosa"
        self.compile(model, U55, "--separate-persistent-region")
        with numpy.load(self.result, allow_pickle=False) as archive:
            size = int(archive["variable_shape"][0].prod() * archive["variable_elem_size"][0])
            self.assertEqual(archive["variable_region"].tolist(), [5])
            self.assertEqual(archive["variable_data_size"].tolist(), [size])
            self.assertEqual(archive["variable_data"].tobytes(), bytes(size))

    def test_a_refusal_names_the_operator_and_the_rule(self) -> None:
        with self.assertRaisesRegex(RuntimeError, r"INTDIV .*Ethos-U85.*\[operator\.supported\]"):
            self.compile(CORPUS / "intdiv" / "intdiv.tosa", U55)
        self.assertFalse(self.result.exists())

    def test_an_operator_on_the_cpu_rules_raw_output_out(self) -> None:
        with self.assertRaisesRegex(RuntimeError, "no CPU to fall back on"):
            self.compile(ROOT / "resources" / "examples" / "keywords_float32.tflite", U55)
        self.assertFalse(self.result.exists())
