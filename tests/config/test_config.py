import pytest

from assistant import AssistantError, paths
from assistant.config import Config, load_config


def load(tmp_path, text):
    (tmp_path / "config.yaml").write_text(text)
    return load_config(tmp_path / "config.yaml")


def test_the_documented_defaults_are_the_real_ones():
    assert load_config(paths.shipped("configs") / "default.yaml") == Config()


def test_a_file_as_people_type_it_is_read(tmp_path):
    config = load(tmp_path, "\ufeffLanguage: EN\r\n\r\nWake:\r\n  Phrases: alexa\r\naudio:\r\n")
    assert (config.language, config.wake.phrases) == ("en", ("alexa",))
    assert load(tmp_path, "") == Config()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("wake: {sensitivty: 1}", "unknown setting 'wake.sensitivty' .did you mean 'wake.sensitivity'"),
        ("wake: {sensitivity: 7}", "wake.sensitivity: .* less than or equal to 1"),
        ("language: fr", "'fr' is not one of: en"),
        ("a: b\n  c: d", "line 2"),
        ("- a list", "must hold settings"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, cause):
    with pytest.raises(AssistantError, match=cause):
        load(tmp_path, text)
