import os
import sys

from game.cli import main

# Double-clicked on Windows, the executable has no console and so no streams.
for name in ("stdout", "stderr"):
    if getattr(sys, name) is None:
        setattr(sys, name, open(os.devnull, "w", encoding="utf-8", errors="replace"))  # noqa: PTH123, SIM115

sys.exit(main())
