"""Has hatch make the tables for a wheel, and in place for an editable install."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class TablesHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from tools.make_tables import make_tables
        from tools.tables.files import FOLDERS

        make_tables()
        build_data["artifacts"] += [f"/{folder}/*.json" for folder in FOLDERS]  # git ignores them
