"""What the network and its checks need to know about a language."""

from functools import cache
from typing import Any

from assistant import paths
from assistant.yaml_file import read_yaml


@cache
def language_file(language: str, name: str) -> dict[str, Any]:
    """Shared: do not change it."""
    return read_yaml(paths.shipped("configs") / language / name)


def language_settings(language: str) -> dict[str, Any]:
    return language_file(language, "understanding.yaml")
