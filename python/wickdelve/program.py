"""The program `wickdelve bot`, as a child process that answers requests."""

import contextlib
import json
import os
import subprocess
import tempfile
from collections.abc import Sequence
from typing import Any

Message = dict[str, Any]

_SECONDS_TO_END = 5
_BYTES_READ_AT_ONCE = 65_536


class ProgramError(RuntimeError):
    """The program could not be started, or has ended."""


def line_of(request: Message) -> bytes:
    return json.dumps(request).encode() + b"\n"


class Program:
    def __init__(self, path: str | os.PathLike[str] | None, arguments: Sequence[str]) -> None:
        self._path = os.fspath(path or os.environ.get("WICKDELVE_BIN", "wickdelve"))
        self._decode = json.JSONDecoder().raw_decode
        # A file, since a pipe that nobody reads would stop the program once it was full.
        self._complaints = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            self._process = subprocess.Popen(
                [self._path, "bot", *arguments],
                bufsize=_BYTES_READ_AT_ONCE,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._complaints,
            )
        except OSError as cause:
            self._complaints.close()
            raise ProgramError(
                f"{self._path} cannot be started: {cause.strerror}. Install the game and put it on the PATH, "
                "or name it with program= or the variable WICKDELVE_BIN."
            ) from cause
        assert self._process.stdin and self._process.stdout
        self._requests = self._process.stdin
        self._replies = self._process.stdout
        self.ask(b"")  # its opening reply

    def ask(self, line: bytes) -> Message:
        """Sends a request from `line_of`, and gives the reply."""
        if self._complaints.closed:
            raise ProgramError(f"{self._path} is no longer running. Make a new environment.")
        try:
            self._requests.write(line)
            self._requests.flush()
            reply: Message = self._decode(self._replies.readline().decode())[0]
        except (OSError, ValueError) as cause:
            raise ProgramError(self._why_it_failed()) from cause
        return reply

    def close(self) -> None:
        self._end()
        self._complaints.close()

    def _end(self) -> None:
        with contextlib.suppress(OSError):
            self._requests.close()
        self._replies.close()
        try:
            self._process.wait(_SECONDS_TO_END)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _why_it_failed(self) -> str:
        self._end()
        with self._complaints as complaints:
            complaints.seek(0)
            said = complaints.read().decode(errors="replace").strip()
        status = self._process.returncode
        how = f"was ended by signal {-status}" if status < 0 else f"ended with status {status}"
        return f"{self._path} gave no reply, and {how}. {said}".strip()
