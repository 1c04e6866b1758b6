import shutil
import subprocess

import numpy as np
import pytest

from hogwarts_unit.recordings import decoder as module
from hogwarts_unit.recordings.decoder import Decoder
from tests.audio import samples_of, write_tones


@pytest.fixture(scope="module")
def decoder():
    with Decoder() as made:
        yield made


def test_silence_at_the_ends_is_trimmed_and_loudness_is_evened_out(decoder, tmp_path):
    quiet = write_tones(tmp_path / "Zoë's quiet one.wav", (1, 0), (0.5, 0.01), (20, 0), rate=8000)
    loud = write_tones(tmp_path / "loud.wav", (0.5, 0.99), rate=96000, channels=2)
    levels = []
    for source in (quiet, loud):
        assert decoder.prepare(source, tmp_path / "copy") == pytest.approx(0.5, abs=0.015)
        copy = np.frombuffer(samples_of(tmp_path / "copy"), "<i2") / 32768
        assert abs(copy[:480]).max() > 0.1
        levels.append(20 * np.log10(copy.std()))
    assert levels == pytest.approx([-17, -17], abs=1)


@pytest.mark.parametrize("seconds", [0.1, 15])
def test_the_shortest_and_longest_files_are_accepted(decoder, tmp_path, seconds):
    source = write_tones(tmp_path / "a.wav", (seconds, 0.5))
    assert decoder.prepare(source, tmp_path / "copy") == pytest.approx(seconds, abs=0.01)


@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="ffmpeg makes the samples, and is not installed")
def test_mp3_ogg_opus_and_flac_are_read(decoder, tmp_path):
    made = [tmp_path / f"a.{suffix}" for suffix in ("MP3", "ogg", "opus", "flac")]
    subprocess.run(
        ["ffmpeg", "-v", "error", "-i", write_tones(tmp_path / "a.wav", (0.5, 0.5)), *made], check=True
    )
    assert [decoder.prepare(path, tmp_path / "copy") for path in made] == pytest.approx([0.5] * 4, abs=0.06)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda path: path.touch(), "is empty"),
        (lambda path: path.write_text("not a sound"), "broken"),
        (lambda path: path.write_bytes(write_tones(path, (1, 0.5)).read_bytes()[:30000]), "end is missing"),
        (lambda path: write_tones(path, (0, 0)), "empty|broken"),  # this one can abort the mixer
        (lambda path: write_tones(path, (1, 0)), "silent"),
        (lambda path: write_tones(path, (0.05, 0.5)), "shorter than 0.1 s"),
        (lambda path: write_tones(path, (15.5, 0.5), rate=8000), "limit of 15 s"),
    ],
)
def test_an_unfit_file_is_refused_with_its_reason_and_the_next_still_works(decoder, tmp_path, make, reason):
    make(tmp_path / "bad.wav")
    with pytest.raises(ValueError, match=reason):
        decoder.prepare(tmp_path / "bad.wav", tmp_path / "copy")
    assert decoder.prepare(write_tones(tmp_path / "good.wav", (0.2, 0.5)), tmp_path / "copy") > 0


def test_a_wav_that_was_written_to_a_pipe_is_read(decoder, tmp_path):
    content = bytearray(write_tones(tmp_path / "a.wav", (1, 0.5)).read_bytes())
    content[4:8] = content[40:44] = b"\xff" * 4
    (tmp_path / "a.wav").write_bytes(content)
    assert decoder.prepare(tmp_path / "a.wav", tmp_path / "copy") == pytest.approx(1, abs=0.01)


def test_a_decoder_that_hangs_is_killed_and_tried_again_next_time(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "PATIENCE", 0)
    with Decoder() as decoder, pytest.raises(OSError, match="took too long"):
        decoder.prepare(write_tones(tmp_path / "a.wav", (1, 0.5)), tmp_path / "copy")
