"""Keeps the names of earlier releases working. The product itself uses none of them.

`names.py` lists what has moved, and `deprecated.py` wraps what has been replaced. Nothing is
imported until it is asked for.
"""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from games.compat.names import MOVED_MODULES, RENAMED, RENAMED_MEMBERS


class _MovedLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        """An import returns whatever `sys.modules` holds afterwards."""
        sys.modules[self.name] = import_module(MOVED_MODULES[self.name])


class _RenamingLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_by_old_name, self.name)
        for old, new in RENAMED_MEMBERS.get(self.name, {}).items():
            owner, _, member = old.partition(".")
            setattr(vars(module)[owner], member, getattr(vars(module)[owner], new))


class _Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MOVED_MODULES:
            return ModuleSpec(name, _MovedLoader(name, ""))
        if name in RENAMED or name in RENAMED_MEMBERS:
            spec = PathFinder.find_spec(name, path)
            assert spec
            assert spec.origin
            spec.loader = _RenamingLoader(name, spec.origin)
            return spec
        return None


def _by_old_name(module: str, name: str) -> Any:
    if not (today := RENAMED.get(module, {}).get(name)):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    return resolve_name(today if ":" in today else f"{module}:{today}")


def install() -> None:
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)
