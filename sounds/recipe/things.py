"""The sounds of things: boots on stone, the Stone itself, and a board turning over."""

import numpy as np
from numpy.random import Generator

from sounds.recipe.loudness import Signal
from sounds.recipe.synth import clock, curve, end_by, level, mix, noise, resonate, room, strike, wander


def footsteps(rng: Generator) -> Signal:
    """Six paces, never quite alike: even ones are heard as a drum."""
    paces = [(0.44 * n + rng.uniform(0, 0.013), step(rng) * rng.uniform(0.64, 1)) for n in range(6)]
    return room(rng, mix(paces), 0.7, wet=0.09)


def step(rng: Generator) -> Signal:
    """A hard heel on stone, a gritty scuff, and the toe. A small speaker needs them above 700 Hz."""
    time = clock(0.4)
    size = rng.uniform(0.9, 1.1)
    click = noise(rng, time, 1200 * size, 1500 * size) * strike(time, 0.0008, 0.01)
    knock = noise(rng, time, 700 * size, 1200 * size) * strike(time, 0.008, 0.048)
    grit = noise(rng, time, 1100, 4700) * level(np.exp(0.74 * wander(rng, time, 2800)))
    sole = level(resonate(grit, np.full(len(time), rng.uniform(650, 1080)), width=1500))
    scuff = (grit + sole) * strike(time, 0.026, 0.2) * rng.uniform(0.06, 0.135)
    toe = noise(rng, time, 1100 * size, 2200 * size) * strike(time, 0.0016, 0.012) * rng.uniform(0.1, 0.22)
    return mix([(0, click + 0.52 * knock), (0.07, scuff), (rng.uniform(0.17, 0.21), toe)])


def sparkle(rng: Generator) -> Signal:
    """A hand run up a row of tiny chimes."""
    rising = np.geomspace(1900, 4500, 39)
    starts = np.linspace(0, 1.9, len(rising)) + rng.uniform(0, 0.16, len(rising))
    pitches = rising * np.exp(0.23 * rng.standard_normal(len(rising)))
    run = mix((start - starts.min(), chime(rng, hz)) for start, hz in zip(starts, pitches, strict=True))
    return end_by(room(rng, run, 1.5, wet=0.37), 2.8, fade=0.6)


def chime(rng: Generator, hz: float) -> Signal:
    """A struck bar rings at 1 and 2.76 times its pitch."""
    time = clock(2)
    low = np.sin(2 * np.pi * hz * time) * strike(time, 0.0007, 0.35)
    high = np.sin(2 * np.pi * 2.76 * hz * time) * strike(time, 0.0005, 0.11)
    # No bar is quite round, so a twin note beats against the first.
    low *= 1 + 0.4 * np.cos(2 * np.pi * rng.uniform(3, 9) * time)
    return end_by((low + 0.87 * high) * rng.uniform(0.77, 1), 2, fade=0.5)


def flip(rng: Generator) -> Signal:
    """Three quickening swishes as the board spins, and a thump as it lands."""
    swishes = [(0, swish(rng, 0.42, 1100)), (0.34, swish(rng, 0.32, 1600)), (0.6, swish(rng, 0.26, 2300))]
    time = clock(0.3)
    thump = 5 * noise(rng, time, 150, 700) * strike(time, 0.001, 0.04)
    slap = 2 * noise(rng, time, 700, 4000) * strike(time, 0.0005, 0.012)
    return room(rng, mix([*swishes, (0.92, thump + slap)]), 0.7, wet=0.3)


def swish(rng: Generator, seconds: float, hz: float) -> Signal:
    time = clock(seconds)
    speed = curve(time, {0: 0.3, 0.6: 1, 1: 0.25})
    air = level(resonate(noise(rng, time, 200, 8000), hz * speed, width=300))
    return air * speed**2 * curve(time, {0: 0.5, 0.1: 1, 0.8: 1, 1: 0})
