import json

import pytest

from assistant.errors import AssistantError
from assistant.understand.home import read_home
from assistant.understand.sentences import read_sentences
from assistant.understand.templates import Templates

ORDERS = """
intents:
  Order:
    data:
      - sentences: ["<want> a[n] {size} {drink} [with {shots} shots]"]
expansion_rules:
  want: "(i want|can i get|brew)"
lists:
  size: {values: [small, twelve ounce, 16 ounce]}
  drink: {values: [latte, {in: "flat-white", out: FLAT}]}
  shots: {range: {from: 2, to: 4}}
"""


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("Can I get a 12-ounce latte?", {"size": "twelve ounce", "drink": "latte"}),
        ("please brew a sixteen ounce latte with three shots", {"size": "16 ounce", "drink": "latte", "shots": 3}),
        ("I want a small flat-white.", {"size": "small", "drink": "FLAT"}),
    ],
)
def test_an_owners_lists_give_their_own_values(tmp_path, text, slots):
    (tmp_path / "orders.yaml").write_text(ORDERS)
    meaning = Templates("en", [read_sentences(tmp_path / "orders.yaml", "en")]).match(text)
    assert (meaning.intent, meaning.slots) == ("Order", slots)


BOMB = "\n".join(f"  r{n}: '<r{n + 1}> <r{n + 1}> <r{n + 1}>'" for n in range(30)) + "\n  r30: a"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no 'intents:'"),
        ("intents: {A: {data: [{sentences: ['say {what}']}]}}", "{what}"),
        ("intents: {A: {data: [{sentences: ['say <what>']}]}}", "'what' is needed"),
        ("intents: {A: {data: [{sentences: ['say (this']}]}}", "brackets"),
        ("intents: {A: {data: [{sentences: hello}]}}", "must be a list"),
        ("intents: {A: {data: [{sentences: ['<a>']}]}}\nexpansion_rules: {a: 'a <a>'}", "refers to itself"),
        ("intents: {A: {data: [{sentences: ['<r0>']}]}}\nexpansion_rules:\n" + BOMB, "more than"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_by_name(tmp_path, text, cause):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(AssistantError, match=r"bad\.yaml") as raised:
        read_sentences(tmp_path / "bad.yaml", "en")
    assert cause in str(raised.value)


def test_a_home_file_gives_home_assistants_names(tmp_path):
    home = {
        "areas": [{"name": "Office"}],
        "entities": [{"name": "Office Main Light", "id": "light.main", "area": "Office"}],
    }
    (tmp_path / "home.json").write_text(json.dumps(home), "utf-8-sig")
    templates = Templates("en", home=read_home(tmp_path / "home.json"), area="Office")
    text = "Please set the office main light to 50%."
    meaning = templates.match(text)
    assert (meaning.intent, meaning.slots) == ("HassLightSet", {"name": "Office Main Light", "brightness": 50})
    assert [text[start:end] for _, start, end in meaning.spans] == ["office main light", "50"]
    assert not templates.match("turn off the lights").everywhere
    assert templates.match("turn off all the lights").everywhere


@pytest.mark.parametrize(
    "text",
    [
        "who is the president of France",
        "and so the old man went down to the sea",
        "never had she seen such a thing",
        "the train leaves in five minutes",
        "turn on the",
        "how about that",
        "and another thing",
    ],
)
def test_wildcards_do_not_swallow_other_speech(text):
    assert Templates("en").match(text) is None
