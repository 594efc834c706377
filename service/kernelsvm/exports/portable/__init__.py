"""The portable archive: a zip of JSON and .npy files. docs/export.md defines it.

Every release must read every earlier format. So this package spells the format out, and does not borrow the
stored state's layout, which may change.
"""

FORMAT = 2
MANIFEST = "manifest.json"
DESCRIPTION = "model.json"
MISSES = ("misses", "miss_knots", "miss_spreads")
