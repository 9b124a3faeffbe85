"""Fails if two files of the library use each other, directly or through others.

A module that only passes a name on with `pub use` does not count as using it.
"""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Name = tuple[str, ...]

USE = re.compile(r"^\s*(pub(?:\([^)]*\))? )?use ([^;]*);", re.MULTILINE)
INLINE_PATH = re.compile(r"(?<![\w:])[a-z_]\w*(?:::\w+)+")


def flattened(tree: str) -> Iterator[Name]:
    """Each path of a use tree such as `a::{b, c::{d, e}}`."""
    prefixes: list[Name] = [()]
    for path, mark in re.findall(r"([\w:]*)(?: as \w+)?\s*([{},]|$)", tree):
        whole = prefixes[-1] + tuple(part for part in path.split("::") if part not in ("", "self"))
        if mark == "{":
            prefixes.append(whole)
        elif path:
            yield whole
        if mark == "}":
            prefixes.pop()


class Library:
    def __init__(self, root: Path) -> None:
        self.files = {
            tuple(
                part for part in file.relative_to(root).with_suffix("").parts if part != "mod"
            ): file
            for file in root.glob("*/**/*.rs")
            if root / "bin" not in file.parents
        }
        self.passed_on: dict[Name, Name] = {}
        self.used = {module: list(self.names_in(module)) for module in self.files}

    def absolute(self, module: Name, path: Name) -> Name:
        """Empty for a path into another crate."""
        if path[0] == "super":
            above = path.count("super")
            return module[:-above] + path[above:]
        if path[0] == "crate":
            return path[1:]
        return module + path if module + path[:1] in self.files else ()

    def names_in(self, module: Name) -> Iterator[Name]:
        source = re.sub(r"//.*", "", self.files[module].read_text().split("mod tests")[0])
        code = USE.sub("", source)
        imported: dict[str, Name] = {}
        for is_public, tree in USE.findall(source):
            for name in filter(None, (self.absolute(module, path) for path in flattened(tree))):
                imported[name[-1]] = name
                if is_public:
                    self.passed_on[module + name[-1:]] = name
                if name not in self.files and re.search(rf"\b{name[-1]}\b", code):
                    yield name
        for first, *rest in (path.split("::") for path in INLINE_PATH.findall(code)):
            known = imported.get(first)
            yield (*known, *rest) if known else self.absolute(module, (first, *rest))

    def home(self, name: Name) -> Name:
        """The module whose file defines it."""
        module = name
        while module and module not in self.files:
            module = module[:-1]
        origin = self.passed_on.get(name[: len(module) + 1])
        return self.home(origin) if origin and module != name else module


def main() -> None:
    library = Library(Path("src"))
    uses = {
        module: {library.home(name) for name in names} - {module, ()}
        for module, names in library.used.items()
    }
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        circle = (str(library.files[module]) for module in reversed(error.args[1]))
        sys.exit("An import circle: " + " → ".join(circle))


if __name__ == "__main__":
    main()
