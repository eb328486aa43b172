"""A cached property that lets threads work at once."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


class cached_property(Generic[Value]):
    """Before Python 3.12, the standard one holds a single lock for all instances of a class."""

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self.compute = compute

    def __get__(self, instance: Any, owner: type | None = None) -> Value:
        value = vars(instance)[self.compute.__name__] = self.compute(instance)
        return value
