"""Files as data: a candidate's, or a whole project's."""

from coldpass.records.base import Record

Files = dict[str, str]
"""Text by relative path."""


class File(Record, frozen=True):
    """A file of a project. An empty folder is an empty file whose path ends in `/`."""

    text: str = ""
    data: bytes = b""
    """In place of `text`, for a file that is not UTF-8."""
    executable: bool = False


Tree = dict[str, File]
Changes = dict[str, File | None]
"""None for a file that is removed."""
