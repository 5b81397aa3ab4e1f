"""The loop that plays while omok waits: four bars of swung boom-bap in A minor pentatonic."""

import math

from tools.sounds.instruments import drum, pluck
from tools.sounds.synth import Signal, burst, looped, mix, note, ring

SIXTEENTH = 60 / 90 / 4
BARS = [
    (33, (57, 60, 64, 67)),
    (29, (57, 60, 64, 65)),
    (38, (57, 60, 62, 65)),
    (28, (55, 59, 62, 64)),
]
MELODY = {2: 76, 4: 79, 7: 81, 12: 79, 14: 76, 20: 74, 23: 72, 28: 69}
ANSWER = {34: 72, 36: 74, 39: 76, 44: 74, 46: 72, 52: 67, 55: 69}


def at(step: int) -> float:
    return (step + 0.22 * (step % 2)) * SIXTEENTH


def waiting() -> Signal:
    kick = drum(52, 0.08)
    snare = mix((0, 1.6, burst(2200, 0.6, 0.045, 3)), (0, 0.5, ring(190, 0.035)))
    hat = burst(8500, 1.2, 0.012, 4)
    parts = [(at(step), 0.2, pluck(midi, 0.22)) for step, midi in (MELODY | ANSWER).items()]
    for bar, (root, chord) in enumerate(BARS):
        first = 16 * bar
        bass = mix(
            (0, 1, ring(note(root), 0.22, 0.008)), (0, 0.5, ring(note(root + 12), 0.16, 0.008))
        )
        keys = mix(*((i * 0.012, 1, ring(note(m), 0.45, 0.01)) for i, m in enumerate(chord)))
        for step in (0, 7, 10):
            parts += [(at(first + step), 0.9, kick), (at(first + step), 0.45, bass)]
        parts += [(at(first + step), 0.6, snare) for step in (4, 12)]
        parts += [
            (at(first + step), 0.3 if step % 4 else 0.45, hat) for step in (*range(0, 16, 2), 15)
        ]
        parts += [(at(first), 0.12, keys), (at(first + 6), 0.07, keys)]
    return [math.tanh(value) for value in looped(mix(*parts), 64 * SIXTEENTH)]
