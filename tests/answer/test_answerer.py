import pytest

from assistant.answer import Answerer
from assistant.config import Config


@pytest.fixture(scope="module")
def answer():
    return Answerer(Config()).answer


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("What's the capital of Peru?", "The capital of Peru is Lima."),
        ("hey, could you tell me Kazakhstan’s capital please", "The capital of Kazakhstan is Astana."),
        ("capital of the U.S.", "The capital of the United States is Washington."),
        ("What is the capital of Georgia?", "The capital of the country of Georgia is Tbilisi."),
        ("which country is Nairobi the capital of", "Nairobi is the capital of Kenya."),
        ("What money do they use in Japan?", "Japan uses the Japanese Yen."),
        ("what do they speak in Canada", "The main languages of Canada are English and French."),
        ("Where is Sao Paulo?", "São Paulo is a city in Brazil."),
        ("what continent is guinea bissau on", "Guinea-Bissau is in Africa."),
        ("What borders Portugal?", "Portugal borders Spain."),
        ("biggest city in Australia", "The largest city in Australia is Sydney."),
    ],
)
def test_the_graph_answers_ordinary_wording(answer, question, reply):
    assert answer(question).reply == reply


def test_a_number_is_rounded_aloud_and_exact_in_the_answers(answer):
    found = answer("How many people live in New York?")
    assert found.reply == f"New York City has about {int(found.answers[0]) / 1e6:.1f} million people."
    assert found.source == "GeoNames"


def test_a_long_list_is_cut_short_aloud(answer):
    found = answer("which countries border China")
    assert found.reply.endswith(f"and {len(found.answers) - 5} others.")


def test_a_shared_name_needs_its_country(answer):
    assert answer("population of Valencia") is None
    assert answer("population of Valencia, Spain").reply.startswith("Valencia has about")


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("Who are you?", "voice assistant"),
        ("do you need wifi to work", "without the internet"),
        ("Are you recording everything I say?", "isn't saved"),
        ("who was it that made you", "open source"),
    ],
)
def test_the_faq_answers_about_the_assistant(answer, question, words):
    assert words in answer(question).reply


@pytest.mark.parametrize(
    "question",
    [
        "capital of Texas",
        "population of France in 1900",
        "president of Peru",
        "what was the capital of Brazil",
        "second largest city in France",
        "population of Washington",
        "what is the capital of New York",
        "what is the capital of New Mexico",
        "how many people speak French in Canada",
        "what is the population of the capital of Spain",
        "what is the area code for France",
        "what is France",
        "what is my name",
        "who made the telephone",
        "what do you know about whales",
        "?!",
        "",
        "capital of Peru " * 1000,
    ],
    ids=lambda question: question[:50],
)
def test_what_it_does_not_know_has_no_answer(answer, question):
    assert answer(question) is None
