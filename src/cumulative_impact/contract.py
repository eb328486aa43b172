"""What the library must know of the dbt package: the JSON in its macros, and its marts."""

import json
import re
from pathlib import Path
from typing import Any

PREFIX = "cumulative_impact__"

_library = Path(__file__).parent
# A wheel carries the dbt package inside the library; a checkout has it around the library.
PACKAGE_FOLDER = (
    _library / "dbt_package" if (_library / "dbt_package").is_dir() else _library.parents[1]
)


def _json_in(macro: str) -> Any:
    text = (PACKAGE_FOLDER / "macros" / macro).read_text(encoding="utf-8")
    return json.loads(text.partition("{% set json %}")[2].partition("{% endset %}")[0])


_contract = _json_in("contract.sql")

SETTINGS: dict[str, dict[str, Any]] = _contract["settings"]
DEFAULTS: dict[str, Any] = {name: setting["default"] for name, setting in SETTINGS.items()}
MODELS: list[str] = SETTINGS["model"]["one_of"]
INPUTS: dict[str, dict[str, Any]] = _contract["inputs"]
RECOGNISED: list[str] = _contract["recognised"]
PLAIN: dict[str, Any] = _contract["plain"]
COLUMN_NAMES: dict[str, list[str]] = _json_in("inputs/column_names.sql")
PARTS: int = _contract["distribution_parts"]
WINNING_Z: float = _contract["winning_z"]
MART_FILES = {
    file.stem.removeprefix(PREFIX): file for file in PACKAGE_FOLDER.glob("models/marts/*/*.yml")
}
MARTS = sorted(MART_FILES)
# These hold what earlier builds published, and cannot be made again.
STORED_MARTS = [name for name in MARTS if MART_FILES[name].parent.name == "history"]


def loose_name(name: str) -> str:
    """Column names match if these are equal."""
    return re.sub(_contract["ignored_in_names"], "", name.lower())
