"""Writes values/<name>.json from each <name>.py beside this file that defines `values()`.

Run it with `npm run reference`. Names given as arguments limit it to those files.
"""

import json
import math
import runpy
import sys
from importlib.metadata import version
from pathlib import Path

import numpy as np

PEERS = ("imbalanced-learn", "scikit-learn", "scipy", "numpy")


def plain(value: object) -> object:
    """`value` in JSON's types. NaN and the infinities become their JavaScript names."""
    if isinstance(value, (np.ndarray, np.generic)):
        return plain(value.tolist())
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)
    return value


def main(names: list[str]) -> None:
    this = Path(__file__).resolve()
    scripts = [this.with_name(f"{name}.py") for name in names] or sorted(this.parent.glob("*.py"))
    versions = {peer: version(peer) for peer in PEERS}
    for script in scripts:
        make = runpy.run_path(str(script)).get("values")
        if make is None:
            continue
        target = this.parent / "values" / f"{script.stem}.json"
        content = {"versions": versions, "values": plain(make())}
        target.parent.mkdir(exist_ok=True)
        target.write_text(json.dumps(content, separators=(",", ":")) + "\n", encoding="utf-8")
        print(f"{target.name}: {target.stat().st_size:,} bytes")


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    main(sys.argv[1:])
