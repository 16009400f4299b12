"""Checks as JUnit XML, for a CI system."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree import ElementTree

from coldpass.report.text import visible


class Case(NamedTuple):
    name: str
    group: str
    failure: str
    """Empty for a check that holds."""
    detail: str


def junit(title: str, cases: Sequence[Case]) -> bytes:
    counts = {"tests": str(len(cases)), "failures": str(sum(bool(case.failure) for case in cases))}
    root = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(root, "testsuite", counts, name=title, errors="0")
    for case in cases:
        name, group, failure, detail = (re.sub("[\ufffe\uffff]", "\ufffd", visible(text)) for text in case)
        element = ElementTree.SubElement(suite, "testcase", name=name, classname=group)
        if failure:
            ElementTree.SubElement(element, "failure", message=failure).text = detail
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"
