from assistant.training.intents.built_in import commands
from assistant.understand.guess import built_in_intents
from assistant.understand.inventory import Inventory
from assistant.understand.network import shipped_network
from assistant.understand.slots import lists_by_slot


def test_the_shipped_network_gives_only_intents_that_the_templates_have():
    assert Inventory.load(shipped_network("en")).intents.keys() <= built_in_intents("en")


def test_training_sentences_have_only_slots_that_the_templates_have():
    marked = {(example.intent, span.name) for example in commands("en", 0) for span in example.spans or ()}
    assert len(marked) > 100
    assert marked <= lists_by_slot("en").keys()
