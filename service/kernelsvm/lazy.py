"""`cached_property` for objects that belong to one request.

In Python 3.11 the standard one has a single lock for all instances, so a small request would wait while a
large one works out its own value.
"""

from typing import TYPE_CHECKING

__all__ = ["cached_property"]

if TYPE_CHECKING:
    from functools import cached_property
else:

    class cached_property:
        def __init__(self, function):
            self._function, self.__doc__ = function, function.__doc__

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            value = instance.__dict__[self._function.__name__] = self._function(instance)
            return value
