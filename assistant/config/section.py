"""The base of every part of the configuration."""

from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator


class Section(BaseModel):
    """Immutable settings that refuse unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, values: Any) -> Any:
        """Keys may be in any letter case, and a key with nothing after it keeps its default."""
        if not isinstance(values, dict):
            return values
        return {str(key).lower().replace("-", "_"): value for key, value in values.items() if value is not None}
