"""Fluffy, the horse and Voldemort: each a buzz and a breath, shaped by a throat."""

import numpy as np
from numpy.random import Generator

from sounds.recipe.loudness import Signal
from sounds.recipe.synth import band, clock, curve, level, mix, noise, phase, resonate, room, strike, wander


def buzz(pitch: Signal, tilt: float) -> Signal:
    """Vocal folds: every harmonic up to 6 kHz, the nth at 1 / n ** tilt."""
    turn = phase(pitch)
    total = np.zeros(len(pitch))
    for n in range(1, int(6000 / pitch.min())):
        total += np.cos(n * turn) / n**tilt * np.clip((6000 - n * pitch) / 1000, 0, 1)
    return level(total)


def throat(source: Signal, formants: dict[int, float], mouth: Signal, width: float) -> Signal:
    """Resonances at {frequency: gain}, which rise as the mouth opens past 1."""
    total = np.zeros(len(source))
    for n, (hz, gain) in enumerate(formants.items()):
        # Alternate signs, or neighbouring resonances cancel between their peaks.
        total += (-1) ** n * gain * level(resonate(source, hz * mouth, width + hz / 25))
    return level(total)


def snore(rng: Generator) -> Signal:
    """Slow and even: a rattle in, a whistle out, twice."""
    breaths = [(0, snort(rng)), (1.05, sigh(rng)), (1.8, snort(rng)), (2.85, sigh(rng))]
    return room(rng, mix(breaths), 0.3, wet=0.17)


def snort(rng: Generator) -> Signal:
    """The soft palate flaps in the incoming air."""
    time = clock(0.95)
    rate = curve(time, {0: 67, 1: 29}) * (1 + 0.09 * wander(rng, time, 30))
    flaps = np.exp(-(phase(rate) / (2 * np.pi) % 1) / 0.43)
    air = noise(rng, time, 100, 3800) * (flaps + 0.049) + 0.16 * buzz(rate, 0.5)
    formants = {400: 1, 1100: 0.68, 3200: 0.84, 4200: 0.19}
    voice = throat(air, formants, curve(time, {0: 0.99, 1: 1.05}), width=77)
    return voice * curve(time, {0: 0.1, 0.36: 1, 0.8: 0.7, 1: 0})


def sigh(rng: Generator) -> Signal:
    time = clock(0.6)
    pitch = curve(time, {0: 1700, 1: 1150})
    whistle = level(resonate(noise(rng, time, 500, 3000), pitch, width=14))
    air = noise(rng, time, 580, 4800)
    return (0.13 * air + 0.19 * whistle) * curve(time, {0: 0, 0.25: 1, 1: 0})


def growl(rng: Generator) -> Signal:
    """Sudden and uneven, so that it is never taken for the snore: a snarl, then two barks."""
    dog = mix([(0, snarl(rng)), (1.85, bark(rng)), (2.17, bark(rng))])
    return room(rng, dog, 0.4, wet=0.08)


def snarl(rng: Generator) -> Signal:
    time = clock(1.8)
    pitch = 210 * curve(time, {0: 0.85, 0.3: 1, 1: 0.81}) * np.exp(0.093 * wander(rng, time, 150))
    tremor = 1 + 0.58 * np.sin(phase(41 * (1 + 0.31 * wander(rng, time, 20))))
    source = (buzz(pitch, 1.5) + 0.31 * noise(rng, time, 200, 4000)) * tremor
    mouth = curve(time, {0: 0.85, 0.5: 1.05, 1: 1}) + 0.045 * wander(rng, time, 8)
    voice = throat(source, {620: 1, 1100: 0.36, 2800: 0.32}, mouth, width=78)
    return band(voice, 80, 2000) * curve(time, {0: 0.4, 0.05: 1, 0.9: 1, 1: 0})


def bark(rng: Generator) -> Signal:
    time = clock(0.2)
    pitch = 320 * curve(time, {0: 0.6, 0.3: 1, 1: 0.55}) * np.exp(0.087 * wander(rng, time, 300))
    source = buzz(pitch, 1) + 0.25 * noise(rng, time, 200, 4000)
    mouth = curve(time, {0: 0.7, 0.3: 1.1, 1: 0.7})
    voice = throat(source, {620: 1, 950: 0.7, 2400: 0.2}, mouth, width=100)
    return 2 * voice * curve(time, {0: 0, 0.12: 1, 0.45: 0.8, 1: 0})


def neigh(rng: Generator) -> Signal:
    """A whinny falls in pulses, as a laugh does. But no laugh ends in a snort and gallops away."""
    horse = mix([(0, whinny(rng)), (2.0, 0.5 * blow(rng)), (2.35, 2.6 * gallop(rng))])
    return room(rng, horse, 0.6, wet=0.08)


def whinny(rng: Generator) -> Signal:
    """A squeal that breaks into a falling shudder. A horse sings two pitches at once."""
    time = clock(2.0)
    shudder = curve(time, {0: 9.8, 1: 7.2}) * (1 + 0.071 * wander(rng, time, 10))
    wobble = np.sin(phase(shudder)) * curve(time, {0: 0.1, 0.2: 1, 1: 1})
    pitch = curve(time, {0: 790, 0.08: 1000, 0.35: 1200, 1: 690})
    pitch *= 1 + 0.083 * wobble + 0.0093 * wander(rng, time, 300)
    low_voice = buzz(0.39 * pitch, 1) * curve(time, {0: 0.056, 1: 0.24})
    source = buzz(pitch, 0.84) + low_voice + 0.82 * noise(rng, time, 300, 5000)
    mouth = curve(time, {0: 1.05, 1: 0.93})
    voice = throat(source, {720: 1, 2300: 1.2, 3300: 0.91}, mouth, width=110)
    swell = (1 + 0.34 * wobble) * curve(time, {0: 0.1, 0.05: 1, 0.6: 0.44, 1: 0.1})
    return voice * swell


def blow(rng: Generator) -> Signal:
    """A horse's snort: a blast of air that sets its nostrils flapping."""
    time = clock(0.32)
    rate = curve(time, {0: 58, 1: 22}) * (1 + 0.08 * wander(rng, time, 30))
    flaps = np.exp(-(phase(rate) / (2 * np.pi) % 1) / 0.28)
    air = noise(rng, time, 250, 6000) * (flaps + 0.5)
    voice = throat(air, {550: 1, 2200: 0.44, 2300: 0.29}, curve(time, {0: 1.1, 1: 0.9}), width=990)
    return voice * curve(time, {0: 0, 0.2: 1, 1: 0})


def gallop(rng: Generator) -> Signal:
    """Hollow, quick and in threes, so as not to be the footsteps, which share the button."""
    return mix(
        (0.31 * stride + late + rng.uniform(0, 0.01), hoof(rng, hz) * weight * 0.75**stride)
        for stride in range(3)
        for late, hz, weight in ((0, 800, 0.7), (0.07, 990, 0.6), (0.14, 650, 1))
    )


def hoof(rng: Generator, hz: float) -> Signal:
    time = clock(0.1)
    hit = noise(rng, time, 400, 5000)
    ring = level(resonate(hit, np.full(len(time), hz * rng.uniform(0.92, 1.08)), width=110))
    return (ring + 0.08 * hit) * strike(time, 0.0006, 0.01)


def laugh(rng: Generator) -> Signal:
    """One long "haa", then ten short ones that sink as the breath runs out. Any higher is a baby's."""
    syllables, start = [(0.0, ha(rng, 0.4, 190))], 0.4
    for n in range(10):
        seconds = 0.18 * rng.uniform(0.92, 1.08)
        pitch = 240 * 0.961**n * rng.uniform(0.96, 1.04)
        syllables.append((start, ha(rng, seconds, pitch) * 0.954**n))
        start += seconds
    return room(rng, mix(syllables), 0.9, wet=0.23)


def ha(rng: Generator, seconds: float, hz: float) -> Signal:
    time = clock(seconds)
    pitch = hz * curve(time, {0: 1.2, 0.45: 1.08, 1: 0.64}) * (1 + 0.033 * wander(rng, time, 300))
    voiced = buzz(pitch, 0.88) * curve(time, {0.3: 0, 0.38: 1, 0.62: 0.28, 0.75: 0})
    breath = 0.082 * noise(rng, time, 300, 5000) * curve(time, {0: 0.28, 0.25: 1, 1: 0.067})
    mouth = curve(time, {0: 1.1, 0.4: 1, 1: 0.96}) * rng.uniform(0.96, 1.04)
    formants = {770: 1, 1000: 0.97, 2700: 0.59, 3600: 0.12}
    return throat(voiced + breath, formants, mouth, width=53)
