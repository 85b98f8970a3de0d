"""What each construct of the library means. Importing a module enters its meanings in the tables of `senses`."""

from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
