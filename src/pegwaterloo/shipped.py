"""The tables that come with the program."""

import os

DATA_FOLDER = os.path.join(os.path.dirname(__file__), "data")


def read_data(name: str) -> bytes:
    with open(os.path.join(DATA_FOLDER, name), "rb") as file:
        return file.read()
