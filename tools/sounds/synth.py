"""Oscillators, filters and mixing over plain lists of samples."""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 24000
Signal = list[float]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def note(midi: float) -> float:
    return 440 * math.pow(2, (midi - 69) / 12)


def decay(signal: Signal, time: float, attack: float = 0.0005) -> Signal:
    """Rises over `attack`, dies away with the time constant `time`, and ends on zero."""
    end = len(signal)
    return [
        value * min(1, i / RATE / attack, (end - i) / 120) * math.exp(-i / RATE / time)
        for i, value in enumerate(signal)
    ]


def glide(pitch: Callable[[float], float], seconds: float) -> Signal:
    """A sine whose frequency is a function of time."""
    phase, result = 0.0, []
    for i in range(samples(seconds)):
        phase += math.tau * pitch(i / RATE) / RATE
        result.append(math.sin(phase))
    return result


def ring(frequency: float, time: float, attack: float = 0.0005) -> Signal:
    """One mode of a struck object."""
    return decay(glide(lambda _: frequency, time * 5), time, attack)


def noise(seconds: float, seed: int) -> Signal:
    source = random.Random(seed)
    return [source.random() * 2 - 1 for _ in range(samples(seconds))]


def band(signal: Signal, centre: float, quality: float) -> Signal:
    """A two-pole band-pass filter."""
    angle = math.tau * centre / RATE
    alpha = math.sin(angle) / (2 * quality)
    feedback = 2 * math.cos(angle)
    x1 = x2 = y1 = y2 = 0.0
    result = []
    for x in signal:
        y = (alpha * (x - x2) + feedback * y1 - (1 - alpha) * y2) / (1 + alpha)
        x1, x2, y1, y2 = x, x1, y, y1
        result.append(y)
    return result


def burst(centre: float, quality: float, time: float, seed: int, attack: float = 0.0005) -> Signal:
    return decay(band(noise(time * 5 + attack, seed), centre, quality), time, attack)


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Adds (start in seconds, gain, signal) parts."""
    result = [0.0] * max(samples(start) + len(signal) for start, _, signal in parts)
    for start, gain, signal in parts:
        for i, value in enumerate(signal, samples(start)):
            result[i] += gain * value
    return result


def looped(signal: Signal, seconds: float) -> Signal:
    """Folds what rings on past the end onto the start, so that the loop has no seam."""
    length = samples(seconds)
    return [sum(signal[i::length]) for i in range(length)]


def write(path: Path, signal: Signal, peak: float) -> None:
    gain = 32767 * peak / max(abs(value) for value in signal)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(signal)}h", *(round(v * gain) for v in signal)))
