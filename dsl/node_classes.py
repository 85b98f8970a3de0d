"""Declares the classes that the compiler's trees are made of.

There are about a hundred. A frozen dataclass takes a millisecond to declare and is slow to make, which every command
would feel, so the type checker alone keeps these from being changed.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, eq_default=False)
def unique_node(cls: type[T]) -> type[T]:
    """Each instance is equal only to itself."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # or else `dataclass` would write one, slowly
    return dataclass(eq=False, repr=False)(cls)


@dataclass_transform(frozen_default=True)
def value_node(cls: type[T]) -> type[T]:
    """Instances with equal fields are equal."""
    cls.__doc__ = cls.__doc__ or cls.__name__
    return dataclass(unsafe_hash=True)(cls)
