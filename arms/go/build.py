"""Build `program` from a Go candidate: `build.py call FILE...` or `build.py test TOKEN TESTED FILE...`.

All files make one package, whatever each calls it. It is not the main one, so a candidate's `main` never runs.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

CLAUSE = re.compile(r"(?:\s|//[^\n]*+|/\*(?:[^*]|\*(?!/))*+\*/)*+(package[ \t]+\w+[ \t]*;?)")

TEST_MAIN = """package main
import ("fmt"; "solution"; "testing")
func main() {
	tests := []testing.InternalTest{%s{"end", func(*testing.T) { fmt.Print("\\n%s\\n") }}}
	testing.Main(func(_, _ string) (bool, error) { return true, nil }, tests, nil, nil)
}
"""


def write(path: str, code: str) -> None:
    """With our package clause in place of its own. Lines and columns stay as the candidate has them."""
    if clause := CLAUSE.match(code := code.removeprefix("\ufeff")):
        code = code[: clause.start(1)] + " " * len(clause[1]) + code[clause.end(1) :]
    Path(path).write_text(f"package solution\n//line {os.path.basename(path)}:1:1\n{code}")


def exports(sources: dict[str, str]) -> str:
    """The driver's way to the task's functions, exported or not. Go reports a missing one in the file that lacks it."""
    entries = ""
    for name, function in json.loads(Path("calls.json").read_text())["functions"].items():
        defined = re.findall(rf"(?m)^[ \t]*(?:func|var)[ \t]+((?i:{name}))\b", "\n".join(sources.values()))
        spelt = name if name in defined or not defined else defined[0]
        entries += f'//line {function["file"]}:1\n"{name}": {spelt},\n'
    return f"package solution\nvar ColdpassFunctions = map[string]interface{{}}{{\n{entries}}}\n"


def main(arguments: list[str]) -> int:
    mode, *files = arguments
    if mode == "call":
        sources = {path: Path(path).read_text() for path in files}
        Path("coldpass-exports.go").write_text(exports(sources))
        files.append("coldpass-exports.go")
        start = str(Path(__file__).with_name("driver.go"))
    else:
        token, tested, *files = files
        sources = {path: Path(path).read_text() for path in files}
        sources[tested], _, tests = sources[tested].partition(f"\n// {token}\n")
        if not (names := re.findall(r"(?m)^func (Test\w*)\(\w+ \*testing\.T\)", tests)):
            print(f"The tests of {tested} have no func TestName(t *testing.T).", file=sys.stderr)
            return 1
        files.append(tested.removesuffix(".go") + "_test.go")
        sources[files[-1]] = tests
        start = "coldpass-main.go"
        Path(start).write_text(TEST_MAIN % ("".join(f'{{"{name}", solution.{name}}}, ' for name in names), token))
    for path, code in sources.items():
        write(path, code)

    programs, packages = os.environ["GO_PROGRAMS"], os.environ["GO_PACKAGES"]
    compiler = [f"{programs}/compile", "-complete", "-dwarf=false", "-pack", "-trimpath", os.getcwd(), "-I", packages]
    steps = [
        [*compiler, "-p", "solution", "-o", "solution.a", *files],
        [*compiler, "-I", ".", "-p", "main", "-o", "main.a", start],
        [f"{programs}/link", "-s", "-w", "-L", packages, "-L", ".", "-o", "program", "main.a"],
    ]
    # The tools end soon, so collecting their garbage early only takes time.
    return int(any(subprocess.call(step, env=os.environ | {"GOGC": "400"}) for step in steps))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
