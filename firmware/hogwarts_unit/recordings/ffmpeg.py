"""Decoding and filtering, by FFmpeg through PyAV. Only the decoder's child may import this."""

import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, groupby
from typing import IO

import av
import av.filter
from av.container import InputContainer

from hogwarts_unit.recordings.limits import LARGEST, TOO_LARGE, Unfit

RATE = 48_000
Samples = bytes | bytearray | memoryview  # of one channel, as 32-bit floats from -1 to 1
OPTIONS = {
    # A playlist, or a film with references, names other files and addresses. No way to open one is allowed.
    "protocol_whitelist": "none",
    # Opening a film decodes its first pictures, which can take more memory than all of its sound.
    "max_pixels": "1",
}


def blocks(recording: IO[bytes], size: int) -> Iterator[list[Samples]]:
    """The recording from its start, `size` samples at a time, in one channel or two."""
    _check_size(recording)
    recording.seek(0)
    try:
        with av.open(recording, "r", options=OPTIONS, metadata_errors="ignore") as container:
            # Recordings that were joined end to end can change their rate or channels on the way.
            for (_, _, channels), frames in groupby(_frames(container), _shape):
                resampler = av.AudioResampler("fltp", "mono" if channels == 1 else "stereo", RATE, size)
                for frame in chain(frames, [None]):
                    for block in resampler.resample(frame):
                        yield [memoryview(plane)[: 4 * block.samples] for plane in block.planes]
    except MemoryError:
        raise Unfit("it needs too much memory to open. Export its sound alone, as WAV or MP3.") from None
    except (av.FFmpegError, OSError) as error:
        raise Unfit("the file is broken or is not a recording. Export it again, as WAV or MP3.") from error


def filtered(channels: Sequence[Samples], *filters: str) -> memoryview:
    """The channels, through filters that are written as for ffmpeg and end in one channel."""
    gc.collect(1)  # the last graph refers to itself, and holds its megabytes until it is collected
    frame = av.AudioFrame("fltp", ("mono", "stereo")[len(channels) - 1], len(channels[0]) // 4)
    frame.sample_rate, frame.pts = RATE, 0
    for plane, channel in zip(frame.planes, channels, strict=True):
        plane.update(bytes(channel))
    graph = av.filter.Graph()
    graph.threads = 1
    source = graph.add_abuffer(sample_rate=RATE, format="fltp", layout=frame.layout.name)
    steps = [graph.add(*step.split("=", 1)) for step in filters]
    graph.link_nodes(source, *steps, graph.add("abuffersink")).configure()
    graph.push(frame)
    result = graph.pull()
    assert isinstance(result, av.AudioFrame)
    return memoryview(result.planes[0])[: result.samples * result.format.bytes]


def _frames(container: InputContainer) -> Iterator[av.AudioFrame]:
    # An iPhone's film also has a surround track, for which there is no decoder.
    track = next((track for track in container.streams.audio if track.codec_context), None)
    if track is None:
        raise Unfit("it has no sound in it. Use a recording, or a video with its sound on.")
    track.codec_context.thread_count = 1
    for packet in container.demux(track):
        with suppress(av.InvalidDataError):  # as a player does, skip a damaged moment
            yield from track.decode(packet)


def _shape(frame: av.AudioFrame) -> tuple[str, int, int]:
    return frame.format.name, frame.sample_rate, frame.layout.nb_channels


def _check_size(recording: IO[bytes]) -> None:
    size = recording.seek(0, os.SEEK_END)
    if size == 0:
        raise Unfit("the file is empty. Copy it again.")
    if size > LARGEST:
        raise Unfit(TOO_LARGE)
    recording.seek(0)
    head = recording.read(8)
    # A WAV file states its length. One that was written to a pipe could not know it, and promises far more.
    if head.startswith(b"RIFF") and size < int.from_bytes(head[4:], "little") <= 32 * 2**20:
        raise Unfit("the file is broken: its end is missing. Copy it again.")
