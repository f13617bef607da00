import pytest

from assistant.errors import AssistantError
from assistant.understand.example_file import read_examples
from assistant.understand.examples import Example
from assistant.understand.meaning import Span

GOOD = '{"text": "Call Ann", "intent": "Call", "slots": [{"name": "who", "value": "ann"}]}'


def test_a_file_from_windows_with_no_offsets(tmp_path):
    path = tmp_path / "train.jsonl"
    path.write_bytes(f'\ufeff{GOOD}\r\n\r\n{{"text": "hmm", "intent": "oos"}}\r\n'.encode())
    assert read_examples(path) == [Example("Call Ann", "Call", (Span("who", 5, 8),)), Example("hmm", None)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{oops", "not one JSON object"),
        ('{"text": "hi"}', "intent: Field required"),
        ('{"text": "hi", "intent": "A", "slots": [{"name": "x", "start": 0, "end": 9}]}', "outside the text"),
        ('{"text": " hi", "intent": "A", "slots": [{"name": "x", "value": "hi", "start": 0, "end": 2}]}', "give ' h'"),
    ],
)
def test_a_bad_row_is_named_by_line(tmp_path, line, cause):
    path = tmp_path / "train.jsonl"
    path.write_text(f"{GOOD}\n{line}\n")
    with pytest.raises(AssistantError, match=f"train.jsonl, line 2: .*{cause}"):
        read_examples(path)
