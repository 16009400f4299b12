"""Build `program` from a Go candidate: `build.py call FILE...` or `build.py test TOKEN TESTED FILE...`.

All files make one package, whatever each calls it. It is not the main one, so a candidate's `main` never runs.
"""

import json
import os
import re
import signal
import subprocess
import sys
import traceback
from pathlib import Path

CLAUSE = re.compile(r"(?:\s|//[^\n]*+|/\*(?:[^*]|\*(?!/))*+\*/)*+(package[ \t]+\w+[ \t]*;?)")

# Comments and literals are matched whole, so that no word in them is taken for a name. So are selectors.
WORDS = re.compile(r"""(?s)//[^\n]*|/\*.*?\*/|`[^`]*`|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\.?\w+""")
DECLARED = re.compile(r"(?m)^(?:func|var|const|type)[ \t]+(\w+)")
TEST = re.compile(r"(?m)^func\s+(Test\w*)\s*\(\s*\w*\s*\*\s*testing\.T\s*\)")
EXAMPLE = re.compile(r"(?ms)^func\s+(Example\w*)\(\)\s*\{(.*?)^\}")
OUTPUT = re.compile(r"(?is)//\s*(unordered )?output:(.*)")

# The proof is the last example, since examples run after all tests, the parallel ones too.
TEST_MAIN = """package main
import ("os"; "solution"; "testing")
func main() {
	tests := []testing.InternalTest{%s}
	examples := []testing.InternalExample{%s{"end", func() { os.Stderr.WriteString("\\n%s\\n") }, "", false}}
	testing.Main(func(_, _ string) (bool, error) { return true, nil }, tests, nil, examples)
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


def kept_apart(tests: str, answer: str) -> str:
    """Rename what both the tests and the answer declare, within the tests."""
    shared = set(DECLARED.findall(tests)) & set(DECLARED.findall(answer)) - {"init", "_"}
    return WORDS.sub(lambda word: f"{word[0]}_ofTests" if word[0] in shared else word[0], tests)


def test_main(tests: str, token: str) -> str | None:
    """The program that runs the tests, and the examples that state their output. None if there are neither."""
    listed = "".join(f'{{"{name}", solution.{name}}}, ' for name in TEST.findall(tests))
    examples = ""
    for name, body in EXAMPLE.findall(tests):
        if output := OUTPUT.search(body):
            expected = json.dumps(re.sub(r"(?m)^\s*// ?", "", output[2]), ensure_ascii=False)
            examples += f'{{"{name}", solution.{name}, {expected}, {json.dumps(bool(output[1]))}}}, '
    return TEST_MAIN % (listed, examples, token) if listed or examples else None


def run_tool(command: list[str]) -> int:
    # The tools end soon, so collecting their garbage early only takes time.
    status = subprocess.call(command, env=os.environ | {"GOGC": "400", "GOTRACEBACK": "single"})
    if status < 0:  # The judge must see that a signal ended the build, and not an error in the code.
        if -status != signal.SIGKILL:
            signal.signal(-status, signal.SIG_DFL)
        os.kill(os.getpid(), -status)
    return status


def build(mode: str, *arguments: str) -> int:
    files = list(arguments)
    if mode == "call":
        sources = {path: Path(path).read_text() for path in files}
        Path("coldpass-exports.go").write_text(exports(sources))
        files.append("coldpass-exports.go")
        start = str(Path(__file__).with_name("driver.go"))
    else:
        token, tested, *files = files
        sources = {path: Path(path).read_text() for path in files}
        sources[tested], _, tests = sources[tested].partition(f"\n// {token}\n")
        tests = kept_apart(tests, "\n".join(sources.values()))
        if not (program := test_main(tests, token)):
            print(f"The tests of {tested} have no func TestName(t *testing.T).", file=sys.stderr)
            return 1
        files.append(tested.removesuffix(".go") + "_test.go")
        sources[files[-1]] = tests
        start = "coldpass-main.go"
        Path(start).write_text(program)
    for path, code in sources.items():
        write(path, code)

    programs, packages = os.environ["GO_PROGRAMS"], os.environ["GO_PACKAGES"]
    compiler = [f"{programs}/compile", "-complete", "-dwarf=false", "-pack", "-trimpath", os.getcwd(), "-I", packages]
    steps = [
        [*compiler, "-p", "solution", "-o", "solution.a", *files],
        [*compiler, "-I", ".", "-p", "main", "-o", "main.a", start],
        [f"{programs}/link", "-s", "-w", "-L", packages, "-L", ".", "-o", "program", "main.a"],
    ]
    return int(any(map(run_tool, steps)))


def main(arguments: list[str]) -> int:
    try:
        return build(*arguments)
    except Exception:  # A warm interpreter would print nothing.
        traceback.print_exc()
        return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
