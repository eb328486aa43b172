"""The charts."""

from typing import Any

import altair as alt

VEGA_LITE_VERSION = ".".join(alt.VEGALITE_VERSION.split(".")[:2])


def specifications() -> dict[str, Any]:
    return {}
