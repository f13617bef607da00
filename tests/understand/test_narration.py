import pytest

from assistant.config import Config
from assistant.understand.understander import Understander


@pytest.mark.parametrize(
    "text", ["Nobody could see a thing.", "She turned the lights off.", "It was getting too loud."]
)
def test_a_story_changes_nothing(text):
    assert Understander(Config()).understand(text).intent is None
