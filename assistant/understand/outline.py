"""YAML as it was typed: every value is text, so that `off` and `7:30` are sentences, and every value has its line."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import yaml

from assistant.errors import AssistantError
from assistant.yaml_file import read_yaml


@dataclass(frozen=True)
class Outline:
    path: Path
    node: yaml.Node | None

    @classmethod
    def read(cls, path: Path) -> Self:
        read_yaml(path)  # For its account of a file that is unreadable or not YAML.
        return cls(path, yaml.compose(path.read_bytes(), yaml.CSafeLoader))

    @property
    def line(self) -> int:
        return self.node.start_mark.line + 1 if self.node else 1

    @property
    def where(self) -> str:
        return f"{self.path}, line {self.line}"

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode) or not self.node.value.strip():
            raise AssistantError(f"{self.where}: expected text; put it in quotes if it starts with [ or has a colon")
        return self.node.value.strip()

    def items(self) -> "list[Outline]":
        """A lone value counts as a list of one."""
        nodes = self.node.value if isinstance(self.node, yaml.SequenceNode) else [self.node]
        return [Outline(self.path, node) for node in nodes if node and node.value]

    def pairs(self, shape: str) -> "list[tuple[Outline, Outline]]":
        """The entries of a mapping, or of a list of mappings. `shape` describes one, for the error."""
        found = []
        for item in self.items():
            if not isinstance(item.node, yaml.MappingNode):
                raise AssistantError(f"{item.where}: expected {shape}")
            found += [(Outline(self.path, key), Outline(self.path, value)) for key, value in item.node.value]
        return found
