"""The command line. Each module adds its commands in `register`, and imports heavy libraries only inside them."""

import logging
import os
import pkgutil
import sys
from importlib import import_module

import typer

from assistant.errors import AssistantError


def create_app() -> typer.Typer:
    app = typer.Typer(
        help="An offline voice assistant.", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
    )
    train = typer.Typer(help="Train a model of your own. Needs the 'train' extra.", no_args_is_help=True)
    for found in pkgutil.iter_modules(__path__):
        module = import_module(f"{__name__}.{found.name}")
        if hasattr(module, "register"):
            module.register(train if found.name.startswith("train_") else app)
    app.add_typer(train, name="train")
    return app


def main() -> None:
    # Our numpy products are small, and an idle BLAS thread would spin on a core that inference needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("assistant").setLevel(logging.INFO)
    try:
        create_app()(prog_name="assistant")
    except AssistantError as error:
        sys.exit(f"error: {error}")
    except UnicodeDecodeError:
        sys.exit("error: the input is not UTF-8 text")
    except OSError as error:
        sys.exit(f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}")
    except ModuleNotFoundError as error:
        if error.name not in {"torch", "transformers", "matplotlib", "scipy", "sklearn"}:
            raise
        sys.exit(f"error: this needs {error.name}: in the project's folder, run pip install '.[train]'")
