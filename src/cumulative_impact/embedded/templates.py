"""The package's Jinja, with dbt's rules for macros."""

import re
from functools import cache, partial
from types import SimpleNamespace
from typing import Any, NoReturn

import jinja2

from cumulative_impact.contract import PACKAGE_FOLDER

_JINJA = jinja2.Environment(extensions=["jinja2.ext.do"])
_MACRO = re.compile(r"{% macro (\w+)(.*?){%-? endmacro %}", re.DOTALL)


def _as_macros(text: str) -> str:
    """A generic test is a macro whose name starts with `test_`."""
    return text.replace("{% test ", "{% macro test_").replace("{% endtest %}", "{% endmacro %}")


_SOURCES = {
    name: f"{{% macro {name}{body}{{% endmacro %}}"
    for folder in ("macros", "tests/data/generic")
    for path in (PACKAGE_FOLDER / folder).rglob("*.sql")
    for name, body in _MACRO.findall(_as_macros(path.read_text(encoding="utf-8")))
}
_compiled = cache(_JINJA.from_string)


class BuildError(ValueError):
    """The package stopped the build, and says why."""


class _Return(Exception):
    pass


class Templates:
    """Renders for one model or test, whose `names` come before the package's macros."""

    def __init__(self, names: dict[str, Any]) -> None:
        adapter = SimpleNamespace(**vars(names["adapter"]), dispatch=self._dispatch)
        macros = {name: partial(self.call, name) for name in _SOURCES}
        self._context = {
            **_JINJA.globals,
            **macros,
            "cumulative_impact": SimpleNamespace(**macros),
            "return": _return,
            **names,
            "adapter": adapter,
        }

    def render(self, text: str) -> str:
        return _compiled(text).render(self._context)

    def call(self, macro: str, /, *arguments: Any, **named: Any) -> Any:
        module = _compiled(_SOURCES[macro]).make_module(self._context, shared=True)
        try:
            return getattr(module, macro)(*arguments, **named)
        except _Return as returned:
            return returned.args[0]

    def _dispatch(self, macro: str, _package: str) -> Any:
        return self._context.get(f"duckdb__{macro}") or self._context[f"default__{macro}"]


def _return(value: Any) -> NoReturn:
    raise _Return(value)
