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
    """It is empty for a check that holds."""
    detail: str
    todo: bool = False
    """Its failure is expected, and is written as a skipped test."""


def junit(title: str, cases: Sequence[Case]) -> bytes:
    failures = [case for case in cases if case.failure and not case.todo]
    counts = {"tests": str(len(cases)), "failures": str(len(failures))}
    root = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(root, "testsuite", counts, name=title, errors="0")
    for case in cases:
        element = ElementTree.SubElement(suite, "testcase", name=_in_xml(case.name), classname=_in_xml(case.group))
        if case.failure:
            tag = "skipped" if case.todo else "failure"
            failure = ElementTree.SubElement(element, tag, message=_in_xml(case.failure))
            failure.text = _in_xml(case.detail)
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)) + b"\n"


def _in_xml(text: str) -> str:
    """Replace the characters that XML does not allow."""
    return re.sub("[\ufffe\uffff]", "\ufffd", visible(text))
