"""Stands in for pygame's own, which imports much of the standard library to open a file."""

from io import BufferedReader
from pathlib import Path


def getResource(identifier: str, pkgname: str = "pygame") -> BufferedReader:
    return Path(__file__).with_name(identifier).open("rb")
