import pytest

pytest.register_assert_rewrite("tests.act.household")

from tests.act.household import house  # noqa: E402, F401
from tests.act.small_hub import hub  # noqa: E402, F401
