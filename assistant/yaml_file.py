"""Reading YAML, with errors that name the file and the line."""

from pathlib import Path
from typing import Any

import yaml

from assistant.errors import AssistantError


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(path.read_bytes(), yaml.CSafeLoader)
    except OSError as error:
        raise AssistantError(f"cannot read {path}: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise AssistantError(f"{path}, line {line}: not valid YAML: {error.problem}") from error
    except yaml.YAMLError as error:
        raise AssistantError(f"{path} is not YAML text: save it as UTF-8") from error
