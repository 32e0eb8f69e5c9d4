"""Folders for the files that the API and its helpers hand to each other."""

import os
import shutil
import tempfile
from pathlib import Path

import psutil


class Scratch:
    """They lie under CMSIM_HOME, where the next server finds any that a killed one left."""

    def __init__(self, home: Path) -> None:
        self._root = home / "scratch"

    def folder(self) -> tempfile.TemporaryDirectory[str]:
        self._root.mkdir(exist_ok=True)
        return tempfile.TemporaryDirectory(prefix=f"{os.getpid()}-", dir=self._root)

    def remove_leftovers(self) -> None:
        """At start-up, remove the folders of servers that are gone. In a container, they had our own id."""
        for folder in self._root.glob("*-*"):
            owner = folder.name.partition("-")[0]
            if owner.isdecimal() and (int(owner) == os.getpid() or not psutil.pid_exists(int(owner))):
                shutil.rmtree(folder, ignore_errors=True)
