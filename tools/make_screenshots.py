"""Make everything in screenshots/ again, setting up first if need be."""

from bootstrap import ROOT, run

run("screenshots", ROOT / "tools" / "take_screenshots.py")
