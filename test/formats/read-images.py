"""Prints, as JSON, what Pillow sees in each file named: upright and in sRGB, as a viewer would."""

import io
import json
import sys
from typing import TypedDict

from PIL import Image, ImageCms, ImageOps

GRID = (8, 8)
SRGB = ImageCms.createProfile("sRGB")
METADATA = ("exif", "xmp", "XML:com.adobe.xmp", "photoshop", "comment", "icc_profile")


class Grid(TypedDict):
    """A frame's mean values in each cell. The colour is as it looks on white."""

    colour: list[int]
    alpha: list[int]


class Reading(TypedDict):
    format: str
    width: int
    height: int
    frames: int
    milliseconds: int
    plays: int
    poster: bool
    transparent: bool
    metadata: list[str]
    grids: list[Grid]


def as_displayed(stored: Image.Image) -> Image.Image:
    image = ImageOps.exif_transpose(stored)
    if image.mode == "I;16":
        image = image.point(lambda value: value / 257).convert("L")
    shown = image.convert("RGBA")
    if profile := stored.info.get("icc_profile"):
        device = image if image.mode in ("L", "CMYK") else image.convert("RGB")
        colours = ImageCms.profileToProfile(device, io.BytesIO(profile), SRGB, outputMode="RGB")
        assert colours is not None
        colours.putalpha(shown.getchannel("A"))
        return colours
    if (gamma := stored.info.get("gamma")) and "srgb" not in stored.info:
        # Pillow reports a PNG's gamma, and leaves applying it to the viewer.
        curve = [round(255 * (value / 255) ** (1 / (2.2 * gamma))) for value in range(256)]
        return shown.point(3 * curve + list(range(256)))
    return shown


def grid_of(frame: Image.Image) -> Grid:
    on_white = Image.alpha_composite(Image.new("RGBA", frame.size, "white"), frame).convert("RGB")
    return {
        "colour": list(on_white.resize(GRID, Image.Resampling.BOX).tobytes()),
        "alpha": list(frame.getchannel("A").resize(GRID, Image.Resampling.BOX).tobytes()),
    }


def plays_of(image: Image.Image) -> int:
    """A GIF counts its repeats, and the other formats their plays. Zero is for ever."""
    loop: int | None = image.info.get("loop")
    if loop is None:
        return 1
    return loop + 1 if image.format == "GIF" and loop > 0 else loop


def read(path: str) -> Reading:
    with Image.open(path) as image:
        # A TIFF's pages, and the second picture of a camera's JPEG, are not an animation.
        moves = image.format in ("GIF", "PNG", "WEBP", "AVIF")
        count: int = getattr(image, "n_frames", 1) if moves else 1
        plays = plays_of(image)
        # An APNG may begin with a still that stands in for the animation and is no part of it.
        poster = bool(image.info.get("default_image"))
        metadata = [name for name in METADATA if image.info.get(name)]
        frames: list[Image.Image] = []
        milliseconds = 0.0
        for index in range(count):
            image.seek(index)
            frames.append(as_displayed(image))
            milliseconds += image.info.get("duration", 0)
        return {
            "format": image.format or "",
            "width": frames[0].width,
            "height": frames[0].height,
            "frames": count,
            "milliseconds": round(milliseconds),
            "plays": plays,
            "poster": poster,
            "transparent": min(frames[0].getchannel("A").tobytes()) < 255,
            "metadata": metadata,
            "grids": [grid_of(frame) for frame in frames],
        }


print(json.dumps([read(path) for path in sys.argv[1:]]))
