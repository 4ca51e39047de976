"""A long run of the button masher. Any exception ends it. From the project's folder: python -m tools.mash"""

import argparse
from collections.abc import Callable

from tools.unseen import megabytes_in_use, unseen


def _every(frames: int, call: Callable[[], object]) -> Callable[[float], None]:
    seen = 0

    def count(dt: float) -> None:
        nonlocal seen
        seen += 1
        if seen % frames == 0:
            call()

    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--step", type=float, default=1 / 20, help="seconds of play in a frame")
    parser.add_argument("--draw-every", type=int, default=1, metavar="N")
    args = parser.parse_args()
    with unseen():
        from tests.support.masher import Masher, every_screen
        from tests.support.rig import Rig

        rig, memory = Rig(args.seed), []
        rig.couch.each_frame.append(_every(args.frames // 10, lambda: memory.append(megabytes_in_use())))
        masher = Masher(rig, args.seed, args.step, args.draw_every)
        try:
            masher.run(args.frames)
        finally:
            rig.close()
            print(f"{masher.frames} frames, {len(masher.phases)} phases, {masher.escapes} ways out")
    print("Frames on each screen:", dict(masher.screens.most_common()))
    print("What the phones did:", dict(masher.phones.did.most_common()))
    print("Not reached:", sorted(every_screen() - set(masher.screens)))
    print("Megabytes after each tenth:", *(round(each) for each in memory))


if __name__ == "__main__":
    main()
