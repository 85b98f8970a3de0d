"""The second back end: it writes a program as C, and plays random games and rollouts with it.

It gives exactly what the Python runtime gives, or else it gives up and leaves that game to Python.
"""


class GivenUp(Exception):
    """The native engine cannot do this, and Python must."""
