import itertools

import pytest
from typer.testing import CliRunner

from assistant.cli import create_app
from assistant.config import Config
from assistant.errors import AssistantError
from assistant.understand.teaching.teacher import Teacher
from assistant.understand.understander import Understander

torch = pytest.importorskip("torch")

SKILL = """
intents:
  FeedPet:
    data:
      - sentences:
          - "feed the {pet} [{portions} (scoop|portion)[s]]"
          - "give the {pet} (some food|dinner|{portions} scoops)"
          - "the {pet} is hungry"
  FindPerson:
    data:
      - sentences: ["(page|buzz) {who} on the intercom", "get {who} on the intercom"]
lists:
  pet: {values: [cat, rabbit, {in: "(dog|puppy)", out: dog}]}
  portions: {range: {from: 1, to: 5}}
  who: {wildcard: true, examples: [anna, uncle bob, the twins]}
"""


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("owner")
    (folder / "pets.yaml").write_text(SKILL)
    (folder / "config.yaml").write_text("threads: 1")
    arguments = [folder / "pets.yaml", "--out", folder / "model", "--config", folder / "config.yaml"]
    arguments += ["--slot-type", "who=person", "--epochs", 2]
    CliRunner().invoke(create_app(), ["train", "intents", *map(str, arguments)], catch_exceptions=False)
    return folder / "model"


def test_a_model_from_yaml_understands_new_wording_and_gives_the_lists_values(model):
    understand = Understander(Config(), model=model).understand
    fed, paged = (
        understand("Could you give the puppy three scoops of food?"),
        understand("call Margaret on the intercom"),
    )
    assert (fed.intent, fed.slots) == ("FeedPet", {"pet": "dog", "portions": 3})
    assert (paged.intent, paged.slots) == ("FindPerson", {"who": "Margaret"})
    assert understand("what is the capital of Spain").intent is None


def test_in_use_it_runs_beside_the_shipped_network_until_rolled_back(model, home):
    running, text = Understander(Config()), "the rabbit is starving, feed it"
    assert running.understand(text).intent is None
    Teacher(Understander(Config())).install(model)
    assert running.understand(text).intent == "FeedPet"
    assert running.understand("chuck bananas on the shopping list").intent == "HassShoppingListAddItem"
    running.history.roll_back()
    assert running.understand(text).intent is None
    assert list((home / "intents").iterdir()) == []


def test_it_is_not_put_in_use_if_a_must_pass_sentence_fails(model, home):
    home.mkdir()
    (home / "must_pass.yaml").write_text("the cat is hungry: oos")
    with pytest.raises(AssistantError, match="not put in use"):
        Teacher(Understander(Config())).install(model)
    assert Understander(Config()).understand("the cat is hungry").intent is None
    assert list((home / "intents").iterdir()) == []


def test_the_crf_loss_is_a_probability_over_all_paths():
    from assistant.training.intents.losses import crf

    torch.manual_seed(0)
    paths = torch.tensor(list(itertools.product(range(3), repeat=3)))
    losses = crf(torch.randn(1, 3, 3).expand(len(paths), 3, 3), torch.randn(3, 3), paths)
    assert (-losses).exp().sum().item() == pytest.approx(1, abs=1e-5)
