"""Things to strike and pluck."""

import math
import random

from tools.sounds.synth import Signal, burst, decay, glide, mix, note, ring


def knock(pitch: float, body: float = 0.02) -> Signal:
    """Something hard on wood."""
    return mix(
        (0, 1.6, burst(3200, 0.9, 0.003, 1)),
        (0, 0.8, ring(pitch, body)),
        (0, 0.5, ring(pitch * 2.7, body / 2)),
        (0, 0.4, ring(pitch * 5.9, body / 4)),
    )


def slap(seed: int = 2) -> Signal:
    """A stiff plastic card on another, over a blanket."""
    return mix(
        (0, 2.2, burst(2600, 0.8, 0.007, seed)),
        (0.004, 1.0, burst(5200, 1.2, 0.004, seed + 1)),
        (0, 0.5, ring(170, 0.022)),
    )


def pluck(midi: float, time: float = 0.16) -> Signal:
    """A silk string, like a gayageum's."""
    return mix(*((0, 1 / n, ring(note(midi) * n, time / math.sqrt(n))) for n in range(1, 6)))


def chime(midi: float, time: float = 0.13) -> Signal:
    return mix((0, 1, ring(note(midi), time, 0.003)), (0, 0.2, ring(note(midi) * 4, time / 4)))


def drum(low: float, time: float) -> Signal:
    return decay(glide(lambda t: low * (1 + 1.6 * math.exp(-t * 38)), time * 5), time)


def gong(pitch: float, time: float) -> Signal:
    """Inharmonic brass: a kkwaenggwari when high, a jing when low."""
    ratios = (1, 1.51, 2.02, 2.74, 3.43, 4.61)
    return mix(*((0, 1 / (1 + i), ring(pitch * r, time / r**0.5)) for i, r in enumerate(ratios)))


def run(notes: list[int], gap: float, time: float = 0.16) -> Signal:
    return mix(*((i * gap, 1, pluck(midi, time)) for i, midi in enumerate(notes)))


def chirp(low: float) -> Signal:
    return decay(glide(lambda t: low + 1500 * math.sin(t * 30), 0.1), 0.05, 0.01)


def applause(seconds: float) -> Signal:
    """A dozen people, each with their own hands and pace."""
    source = random.Random(5)
    claps: list[tuple[float, float, Signal]] = []
    for _ in range(12):
        hands, pace, when = 900 + 1500 * source.random(), 0.15 + source.random() / 10, 0.0
        while (when := when + pace * (0.7 + source.random() * 0.6)) < seconds:
            loudness = min(1, 2 * (seconds - when) / seconds) * (0.5 + source.random() / 2)
            claps.append((when - 0.1, loudness, burst(hands, 1.4, 0.009, len(claps))))
    return mix(*claps)
