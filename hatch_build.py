"""Bundles Vega and Vega-Lite for the report, once, when the package is built."""

from pathlib import Path
from typing import Any

import vl_convert
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BUNDLE = "src/cumulative_impact/report/page/vega.js"


class BundleCharts(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        Path(self.root, BUNDLE).write_bytes(vl_convert.javascript_bundle().encode())
        build_data["artifacts"].append(BUNDLE)
