import itertools
import struct
import zlib

COLOURS = {"red": (220, 30, 30), "green": (30, 170, 60), "blue": (30, 60, 220)}

_serials = itertools.count()


def _chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def swatch(colour="red", width=64, height=48):
    """A PNG of one colour. No two have the same bytes."""
    rows = (b"\0" + bytes(COLOURS[colour]) * width) * height
    return (
        b"\x89PNG\r\n\x1a\n"
        + _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
        + _chunk(b"tEXt", b"serial\0%d" % next(_serials))
        + _chunk(b"IDAT", zlib.compress(rows))
        + _chunk(b"IEND", b"")
    )


def size_of(png):
    return struct.unpack(">II", png[16:24])
