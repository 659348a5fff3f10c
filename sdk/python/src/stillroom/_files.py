import hashlib
import io
import os
import stat
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from typing import IO, Protocol, TypeAlias

from ._generated.constants import MAX_FILE_BYTES, MAX_LARGE_FILE_BYTES, SMALL_FILE_EXTENSIONS
from .errors import InvalidFileError

CHUNK_BYTES = 1024 * 1024


class Readable(Protocol):
    def read(self, size: int, /) -> bytes | None: ...


FileInput: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview | Readable
"""A path, bytes, or a binary stream, which is read from where it stands and left open."""


@dataclass(frozen=True)
class OpenFile:
    content: IO[bytes]
    """Seekable, and whole from its start, so that a retry can send it again."""
    size: int
    own_name: str | None

    def name(self, filename: str | None) -> str:
        name = self.own_name if filename is None else filename
        if name is None:
            raise TypeError("Give a filename: bytes and nameless streams have none")
        return name

    def sha256(self) -> str:
        digest = hashlib.sha256()
        self.content.seek(0)
        while chunk := self.content.read(CHUNK_BYTES):
            digest.update(chunk)
        return digest.hexdigest()


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        message = f"The file is larger than the limit of {limit // 1024**2} MB"
        raise InvalidFileError(message, code="FILE_TOO_LARGE")


def _known_remainder(stream: Readable) -> int:
    """Only for plain files and buffers: other streams may read everything in order to seek."""
    plain = (io.BufferedReader, io.BufferedRandom, io.FileIO, io.BytesIO)
    if not (isinstance(stream, plain) and stream.seekable()):
        return 0
    start = stream.tell()
    end = stream.seek(0, os.SEEK_END)
    stream.seek(start)
    return end - start


@contextmanager
def _buffered(stream: Readable, limit: int) -> Iterator[OpenFile]:
    """The size and hash are announced before the bytes are sent, and a stream reads only once."""
    _check_size(_known_remainder(stream), limit)
    copy: IO[bytes] = io.BytesIO()
    with ExitStack() as stack:
        while (chunk := stream.read(min(CHUNK_BYTES, limit + 1 - copy.tell()))) != b"":
            if chunk is None or isinstance(chunk, str):
                raise TypeError("The stream must be binary and blocking: open files with mode 'rb'")
            copy.write(chunk)
            _check_size(copy.tell(), limit)
            if isinstance(copy, io.BytesIO) and copy.tell() > MAX_FILE_BYTES:
                held, copy = copy.getvalue(), stack.enter_context(tempfile.TemporaryFile())
                copy.write(held)
        copy.flush()
        yield OpenFile(copy, copy.tell(), _name_of(stream))


def _name_of(stream: object) -> str | None:
    name = getattr(stream, "name", None)
    # Python names the standard streams "<stdin>" and so on.
    named = isinstance(name, str) and name and not name.startswith("<")
    return os.path.basename(str(name)) if named else None


@contextmanager
def open_file(file: FileInput, limit: int = MAX_LARGE_FILE_BYTES) -> Iterator[OpenFile]:
    if isinstance(file, str | os.PathLike):
        with open(file, "rb") as content:
            facts = os.fstat(content.fileno())
            if stat.S_ISREG(facts.st_mode):
                _check_size(facts.st_size, limit)
                yield OpenFile(content, facts.st_size, os.path.basename(file))
            else:
                with _buffered(content, limit) as copy:
                    yield copy
    elif isinstance(file, bytes | bytearray | memoryview):
        size = memoryview(file).nbytes
        _check_size(size, limit)
        yield OpenFile(io.BytesIO(file), size, None)
    elif hasattr(file, "read"):
        with _buffered(file, limit) as copy:
            yield copy
    else:
        raise TypeError(f"The file must be a path, bytes or a stream, not {type(file).__name__}")


def open_image(file: FileInput, filename: str | None = None) -> AbstractContextManager[OpenFile]:
    """Within the limit that its name suggests. The server goes by the bytes."""
    name = filename or (os.fspath(file) if isinstance(file, str | os.PathLike) else _name_of(file))
    is_small = os.path.splitext(name or "")[1].lower() in SMALL_FILE_EXTENSIONS
    return open_file(file, MAX_FILE_BYTES if is_small else MAX_LARGE_FILE_BYTES)
