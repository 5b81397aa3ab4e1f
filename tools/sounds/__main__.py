"""Every clip's recipe and peak level."""

import math
from pathlib import Path

from tools.sounds.instruments import applause, chime, chirp, drum, gong, knock, pluck, run, slap
from tools.sounds.music import waiting
from tools.sounds.synth import Signal, burst, decay, glide, mix, samples, write

# QSoundEffect 6.4 cuts up to 130 ms from the end of a clip.
PADDING_SECONDS = 0.3


def effects() -> dict[str, tuple[float, Signal]]:
    squelch = decay(glide(lambda t: 330 - 480 * t + 28 * math.sin(t * 130), 0.42), 0.2, 0.005)
    kiss = decay(glide(lambda t: 900 + 19000 * t, 0.09), 0.05, 0.006)
    swish = burst(2400, 0.7, 0.04, 7, attack=0.08)
    rattle = [(i * 0.07, 1 - 0.4 * (i % 2), gong(1150, 0.045)) for i in range(6)]
    birds = [(i * 0.16, 0.6, chirp(2100 + 300 * i)) for i in range(3)]
    return {
        "stone": (0.7, knock(520)),
        "card": (0.7, slap()),
        "flip": (0.3, burst(3800, 1, 0.012, 6, attack=0.02)),
        "shuffle": (0.45, mix(*((i * 0.045, 0.6 + i % 3 / 5, slap(10 + i)) for i in range(12)))),
        "sweep": (0.25, swish),
        "steal": (0.4, mix((0, 1, swish), (0.09, 0.25, chime(88, 0.05)))),
        "tile": (0.4, mix((0, 0.6, burst(1300, 1, 0.01, 8, 0.012)), (0.022, 1, knock(340, 0.013)))),
        "key": (0.25, knock(880, 0.007)),
        "refusal": (0.45, mix((0, 1, pluck(50, 0.05)), (0.11, 1, pluck(46, 0.07)))),
        "win": (0.65, mix((0, 0.22, run([72, 76, 79, 84], 0.09)), (0.15, 1, applause(2.1)))),
        "loss": (0.45, run([67, 63, 60, 55], 0.2, 0.22)),
        "draw": (0.4, run([67, 67], 0.22)),
        "turn": (0.4, mix((0, 1, chime(79)), (0.12, 1, chime(84)))),
        "chat": (0.3, chime(86, 0.06)),
        "strike": (0.6, mix((0, 1, slap()), (0, 0.8, drum(120, 0.04)), (0.06, 0.4, chime(84)))),
        "ball": (0.45, mix((0, 1, drum(140, 0.04)), (0.06, 0.4, chime(74, 0.09)))),
        "out": (0.5, mix((0, 1, drum(80, 0.06)), (0.05, 0.6, run([55, 48], 0.13, 0.1)))),
        "ppeok": (0.55, mix((0, 0.6, drum(90, 0.05)), (0.02, 1, squelch))),
        "jjok": (0.5, mix((0, 0.6, burst(3000, 2, 0.006, 9)), (0.01, 1, kiss))),
        "ttadak": (0.7, mix((0, 0.8, knock(760, 0.03)), (0.1, 1, knock(1010, 0.04)))),
        "clear": (0.55, mix((0, 2, swish), (0.03, 0.5, run([72, 74, 76, 79, 81, 84], 0.04, 0.1)))),
        "bomb": (0.7, mix((0, 1, drum(48, 0.16)), (0, 3, burst(420, 0.5, 0.16, 11)))),
        "shake": (0.5, mix(*rattle)),
        "godori": (0.5, mix(*birds, (0.45, 0.5, run([79, 84], 0.08)))),
        "redribbons": (0.55, run([72, 76, 79, 84], 0.075)),
        "blueribbons": (0.55, run([69, 74, 76, 81], 0.075)),
        "grassribbons": (0.55, run([67, 72, 74, 79], 0.075)),
        "go": (
            0.7,
            mix((0, 1, drum(85, 0.07)), (0.14, 1, drum(85, 0.07)), (0.14, 0.5, gong(780, 0.2))),
        ),
        "stop": (0.65, mix((0, 1, drum(70, 0.08)), (0, 0.7, gong(196, 0.3)))),
    }


def main() -> None:
    folder = Path(__file__).resolve().parents[2] / "resources" / "sounds"
    for name, (peak, signal) in effects().items():
        write(folder / f"{name}.wav", signal + [0.0] * samples(PADDING_SECONDS), peak)
    write(folder / "waiting.wav", waiting(), 0.55)


if __name__ == "__main__":
    main()
