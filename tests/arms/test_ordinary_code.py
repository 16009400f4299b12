"""Each bundled arm accepts what a new project would, and tells a rejection from broken code and from its own faults."""

import re

import pytest
from msgspec.structs import replace

from coldpass.arms.arm import load_arm
from coldpass.arms.config import ArmConfig
from coldpass.arms.render import signatures
from coldpass.project.load import load_arms
from judges import PROJECT, arm_named, by_arm, config, for_arm, judge_by_name, judge_with
from kernels import KERNELS, refuse
from toolchains import HALF, task_of


@pytest.fixture(scope="module")
def judge():
    with judge_by_name() as judge:
        yield lambda name, code, task=HALF: judge(name, f"```{name}\n{code}\n```", task)


def python(negative="raise ValueError", half="x // 2", before=""):
    return f"{before}\ndef half_of(x):\n    if x < 0:\n        {negative}\n    return {half}"


def starlark(negative):
    return python(negative, before="def one(a):\n    return a")


def typescript(negative="throw new Error('no')", half="x / 2", before=""):
    return f"{before}\nexport function halfOf(x: number): number {{\n  if (x < 0) {negative};\n  return {half};\n}}"


def rust(negative='panic!("no")', half="x / 2"):
    return f"pub fn half_of(x: i64) -> i64 {{\n    if x < 0 {{ {negative}; }}\n    {half}\n}}"


def go(negative):
    return f"func halfOf(x int) int {{\n\tif x < 0 {{\n\t\t{negative}\n\t}}\n\treturn x / 2\n}}"


def csharp(negative="throw new ArgumentException()", half="x / 2"):
    return f"public static long HalfOf(long x) {{ if (x < 0) {negative}; return {half}; }}"


def vera(negative):
    body = f"if @Int.0 < 0 then {{ {negative} }} else {{ Ok(@Int.0 / 2) }}"
    return f"public fn half_of(@Int -> @Result<Int, String>) requires(true) ensures(true) effects(pure) {{ {body} }}"


def pool(start):
    imports = "import multiprocessing\nfrom concurrent.futures import ProcessPoolExecutor"
    pooled = f"def pooled(x):\n    with {start} as pool:\n        return list(pool.map(halve, [x, x]))[0]"
    return python(half="pooled(x)", before=f"{imports}\ndef halve(n): return n // 2\n{pooled}")


ORDINARY = {
    "python": {
        "a wrapper around standard output": python(
            before="import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')\nprint('é')"
        ),
        "the encoding of all streams": python(
            before="import sys\nfor s in sys.stdin, sys.stdout, sys.stderr: s.reconfigure(encoding='utf-8')"
        ),
        "a pool": pool("multiprocessing.Pool()"),
        "a pool that spawns": pool("multiprocessing.get_context('spawn').Pool(2)"),
        "an executor": pool("ProcessPoolExecutor()"),
        "a shared value": python(half="Value('q', x // 2).value", before="from multiprocessing import Value"),
        "a large stack": python(
            half="ThreadPoolExecutor().submit(lambda: x // 2).result()",
            before="import threading\nfrom concurrent.futures import ThreadPoolExecutor\nthreading.stack_size(1 << 30)",
        ),
        "asyncio": python(half="asyncio.run(asyncio.sleep(0, x // 2))", before="import asyncio"),
        "modules that ask the system": python(
            before="import gettext, locale, platform, tempfile, uuid, zoneinfo\nplatform.platform(); uuid.uuid4()\n"
            "gettext.gettext('a'); locale.setlocale(locale.LC_ALL, ''); zoneinfo.available_timezones()\n"
            "tempfile.TemporaryFile()"
        ),
    },
    "typescript": {
        "Node's globals": typescript(half="Buffer.alloc(x).length / 2 + 0 * performance.now() * process.pid"),
        "require": typescript("assert.fail()", before="const assert = require('assert');"),
        "import with require": typescript("assert.fail()", before="import assert = require('node:assert');"),
        "named imports": typescript("strict.fail()", before="import { strict } from 'assert';"),
        "a main guard": typescript(before="if (require.main === module) process.exit(3);"),
        "module.exports": typescript(before="module.exports = { halfOf };").replace("export ", ""),
        "CommonJS's names": typescript(half="x / module / exports", before="const module = 2, exports = 1;"),
        "a module that is loaded late": typescript(before="(await import('node:crypto')).createHash('md5').digest();"),
        "await at the top": typescript(half="x / two", before="const two = await Promise.resolve(2);"),
        "a new flag of regular expressions": typescript(before=r"/[\p{L}--[a-z]]/v.test('a');"),
        "an enum and a namespace": typescript(half="x / N.E.Two", before="namespace N { export enum E { Two = 2 } }"),
    },
    "rust": {
        "a large stack": rust(
            half="std::thread::Builder::new().stack_size(1 << 30).spawn(move || x / 2).unwrap().join().unwrap()"
        ),
        "edition 2021": rust(half="let gen = [(1, &x)]; gen.iter().map(|(_, &v)| v / 2).sum()"),
        "edition 2024": rust(half="if let Some(y) = Some(x) && y > 0 { y / 2 } else { 0 }"),
    },
    "csharp": {
        "a culture": csharp(half='1.5.ToString(new System.Globalization.CultureInfo("de-DE")) == "1,5" ? x / 2 : 0'),
        "a large stack": csharp(half="Half(x)")
        + "static long Half(long x) { var t = new Thread(() => x /= 2, 1 << 30); t.Start(); t.Join(); return x; }",
        "a version's symbol": f"#if NET8_0_OR_GREATER\n{csharp()}\n#endif",
    },
}


@by_arm(ORDINARY)
def test_ordinary_code_passes(judge, name, case):
    verdict = judge(name, case)
    assert (verdict.outcome, verdict.feedback) == ("pass", "")


def test_a_pool_ends_its_busy_workers_where_no_signal_may_be_sent(monkeypatch):
    refuse(monkeypatch, *KERNELS["Linux 5.13"])
    busy = pool("multiprocessing.Pool()").replace("return list(", "pool.apply_async(time.sleep, [60]); return list(")
    with judge_with(arm_named("python")) as judge:
        assert judge(f"```\nimport time\n{busy}\n```", HALF).feedback == ""


BROKEN = {
    "python": {
        "an undefined name": python("raise Negative(x)"),
        "an unbound name": python("y += 1"),
        "a missing attribute": python("x.reject()"),
        "a missing member of a module": python("__import__('math').reject"),
        "a bad import": python("import errors"),
        "too many arguments": python("half_of(x, 1)"),
        "too few arguments": python("half_of()"),
        "too few for a builtin": python("divmod(x)"),
        "an unknown keyword": python("raise ValueError(message='no')"),
        "no function": python("x()"),
        "raising a string": python("raise 'no'"),
        "a message that cannot be built": python("raise ValueError('no: ' + x)"),
        "unfinished": python("raise NotImplementedError"),
    },
    "starlark": {
        "a missing attribute": starlark("[].reject()"),
        "too many arguments": starlark("one(1, 2)"),
        "too few arguments": starlark("one()"),
        "too few for a builtin": starlark("len()"),
        "an unknown keyword": starlark("one(1, b = 2)"),
        "no function": starlark("x()"),
        "an unbound name": starlark("y += 1"),
        "unfinished": starlark("fail('not implemented')"),
    },
    "typescript": {
        "an undefined name": typescript("throw new Negative()", before="declare const Negative: any;"),
        "a missing method": typescript("(x as any).reject()"),
        "a bad import": typescript("require('errors')"),
        "unfinished": typescript("throw new Error('Not implemented')"),
    },
    "rust": {"todo": rust("todo!()"), "unimplemented": rust('unimplemented!("negatives")')},
    "go": {"unfinished": go('panic("unimplemented")')},
    "csharp": {
        "unfinished": csharp("throw new NotImplementedException()"),
        "a missing member": csharp("((dynamic)x).Reject()"),
    },
    "vera": {"unfinished": vera('Err("TODO")')},
}


@by_arm(BROKEN)
def test_broken_code_is_no_rejection(judge, name, case):
    verdict = judge(name, case)
    assert [result.outcome for result in verdict.results] == ["runtime_error", "pass"], verdict


REJECTING = {
    "python": {
        **{kind: python(f"raise {kind}('no')") for kind in ("TypeError", "AttributeError", "NameError", "SystemError")},
        "a failed look-up": python("{}[x]"),
        "a failed match": python("__import__('re').match('a', str(x)).group()"),
        "a library's refusal": python("__import__('math').sqrt(x)"),
        "a parser's refusal": python("__import__('ast').literal_eval('1 +')"),
    },
    "starlark": {"a failed look-up": starlark("{}[x]"), "fail": starlark("fail('Missing parameter')")},
    "typescript": {
        "TypeError": typescript("throw new TypeError('x is not a natural number')"),
        "a library's refusal": typescript("'a'.repeat(x)"),
        "a failed look-up": typescript("[[1]][x].length"),
    },
    "rust": {"unwrap": rust("u8::try_from(x).unwrap()"), "unreachable": rust("unreachable!()")},
    "go": {"an index": go("_ = []int{}[x]")},
    "csharp": {"not supported": csharp("throw new NotSupportedException()")},
    "vera": {"Err": vera('Err("negative")')},
}


@by_arm(REJECTING)
def test_a_refusal_of_the_value_rejects(judge, name, case):
    verdict = judge(name, case)
    assert (verdict.outcome, verdict.feedback) == ("pass", "")


# We know no program that crashes these compilers. These are the forms in which they report a crash.
CRASHES = {
    "python": "SystemError: ../Objects/dictobject.c:1: bad argument to internal function",
    "starlark": "thread '<unnamed>' (7) panicked at src/eval.rs:1:1:\nindex out of bounds",
    "typescript": "panic: Debug failure. [recovered]\n\ngoroutine 1 [running]:\nmain.main()",
    "rust": "error: internal compiler error: compiler/rustc_middle/src/ty/mod.rs:1:1: no type",
    "go": "solution.go:3:2: internal compiler error: panic: nil",
    "csharp": "Unhandled exception. System.NullReferenceException: No.\n   at Microsoft.CodeAnalysis.Binder.Bind()",
    "vera": "Internal compiler error: KeyError: 'x'",
}


@pytest.mark.parametrize("name", CRASHES)
def test_how_a_crash_of_the_toolchain_looks(name):
    pattern = load_arms(PROJECT, config(), [name])[name].config.patterns.toolchain_error
    assert re.search(pattern, CRASHES[name], re.MULTILINE)


@pytest.mark.parametrize("name", [for_arm(name, id="quoted") for name in CRASHES])
def test_a_compile_error_that_quotes_such_words_is_the_candidates(judge, name):
    assert judge(name, f"half_of halfOf HalfOf ) {CRASHES[name].splitlines()[0]}").outcome == "compile_error"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "env", "code"),
    [
        ("rust", {"RUSTC": "{arm}/compile"}, rust()),
        ("rust", {"RUSTC": "{arm}/absent"}, rust()),
        ("go", {"GO_PROGRAMS": "{arm}"}, go("panic(0)")),
        ("go", {"GO_PROGRAMS": "{arm}/absent"}, go("panic(0)")),
    ],
    ids=range(4),
)
def test_a_compiler_that_dies_or_is_gone_behind_a_build_script_is_no_compile_error(name, env, code):
    arm = arm_named(name)
    files = arm.files | {"compile": "#!/bin/sh\nkill -SEGV $$\n"}
    arm = replace(arm, files=files, config=replace(arm.config, env=arm.config.env | env))
    with judge_with(arm) as judge:
        assert judge(f"```\n{code}\n```", HALF).outcome == "toolchain_error"


@pytest.mark.slow
def test_a_hole_in_vera_is_the_candidates(judge):
    assert judge("vera", vera("?")).outcome == "compile_error"


BODIES = {
    "python": ("lambda", "\n    return x"),
    "starlark": ("load", "\n    return x"),
    "typescript": ("delete", " { return x; }"),
    "rust": ("main", " { x }"),
    "go": ("type", " { return x }"),
    "vera": ("abs", " requires(true) ensures(true) effects(pure) { @Int.0 }"),
}


@pytest.mark.parametrize("name", [for_arm(name, id="respelt") for name in BODIES])
def test_a_reserved_name_is_respelt(judge, name):
    word, body = BODIES[name]
    task = task_of(word, "int", "int", [{"args": [1], "expect": 1}])
    (shown,) = signatures(arm_named(name), task).values()
    assert f" {word}_(" in shown
    verdict = judge(name, shown + body, task)
    assert (verdict.outcome, verdict.feedback) == ("pass", "")


@pytest.mark.parametrize(
    ("name", "word", "code"),
    [
        for_arm("typescript", "then", "export function then(x: number) { return x; }", id="then"),
        for_arm("go", "main", "func main(x int) int { return x }", id="main"),
        for_arm("rust", "type", "pub fn r#type(x: i64) -> i64 { x }", id="type"),
        for_arm("csharp", "main", "public static class S { public static long Main(long x) => x; }", id="main"),
        for_arm("vera", "main", f"public fn main(@Int -> @Int){BODIES['vera'][1]}", id="main"),
    ],
)
def test_a_special_name_that_needs_no_respelling(judge, name, word, code):
    verdict = judge(name, code, task_of(word, "int", "int", [{"args": [1], "expect": 1}]))
    assert (verdict.outcome, verdict.feedback) == ("pass", "")


def test_the_extended_arm_calls_the_respelt_name_and_no_two_functions_share_one(tmp_path):
    configs = {
        "top": ArmConfig("Top", "top", extends="low", build=[["true"]], reserved=["match"]),
        "low": ArmConfig("Low", "low", run=["true"]),
    }
    arm = load_arm(tmp_path, "top", configs.get)
    task = task_of("match", "int", "int", [{"args": [1], "expect": 1}])
    task = replace(task, functions=[*task.functions, replace(task.functions[0], name="match_")])
    assert arm.wanted_names(task) == arm.base.wanted_names(task) == ["match__", "match_"]


@pytest.mark.slow
def test_go_walks_maps_alike_in_each_run_but_not_in_each_loop(judge):
    code = """func keys(x int) string {
        few, many, all := map[rune]int{}, map[string]int{}, ""
        for _, c := range "abcdef" { few[c] = 1 }
        for _, c := range "abcdefghijklmnopqrstuvwxyz" { many[string(c)] = 1 }
        for range 8 { for c := range few { all += string(c) }; all += " " }
        for c := range many { all += c }
        return all
    }"""
    task = task_of("keys", "int", "str", [{"args": [1], "expect": ""}])
    (order,) = {judge("go", code, task).results[0].message for _ in range(4)}
    assert len(set(order.strip('"').split()[:8])) > 1
