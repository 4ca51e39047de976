"""Starting the system's own programs."""

import os
import sys


def outside_environment() -> dict[str, str]:
    """Our environment, less the executable's own libraries, which other programs must not load."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.get("LD_LIBRARY_PATH_ORIG"):
            environment["LD_LIBRARY_PATH"] = original
    return environment
