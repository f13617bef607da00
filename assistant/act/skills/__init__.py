"""The skills, a file for each. Their sentences and replies are in `configs/LANGUAGE/sentences/`."""

import pkgutil
from importlib import import_module

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
