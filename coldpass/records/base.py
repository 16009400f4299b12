"""What all records share. They pass between the packages, and last on disk."""

from typing import Self, TypeVar

import msgspec

from coldpass.errors import Problem
from coldpass.hashing import hash_data

FORMAT = 1

T = TypeVar("T")


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    """A field at its default is neither written nor hashed, so adding one changes no stored key or checksum."""


class Settings(Record, frozen=True, forbid_unknown_fields=True):
    """A record that users write, in which a misspelt key is an error."""


class Versioned(Record, frozen=True):
    format: int = FORMAT

    def refuse_newer(self, where: object) -> None:
        if self.format > FORMAT:
            raise Problem(f"{where} has format {self.format}, from a newer coldpass. Upgrade coldpass.")


def decode_stored(content: bytes | str, kind: type[T], where: object) -> T:
    """The format comes first: a newer file may have another shape, and is not damaged for that."""
    msgspec.json.decode(content, type=Versioned).refuse_newer(where)
    return msgspec.json.decode(content, type=kind)


class Checksummed(Record, frozen=True, kw_only=True):
    checksum: str = ""

    def checksummed(self) -> Self:
        return msgspec.structs.replace(self, checksum=hash_data(msgspec.structs.replace(self, checksum="")))

    @property
    def intact(self) -> bool:
        try:
            return self == self.checksummed()
        except TypeError:  # It holds what could never have been hashed.
            return False
