"""Compiles the catalogues for every wheel, and so for a git install and an editable one."""

from pathlib import Path
from runpy import run_path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CatalogueHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        catalogues = run_path(str(Path(self.root, "gofish_site", "catalogues.py")))
        catalogues["compile_catalogues"](afresh=True)
