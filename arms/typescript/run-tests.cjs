// Runs a compiled file with its hidden tests, and prints the token if they all ran and passed: `run-tests.cjs FILE TOKEN`.
"use strict";
const { describe, exit, load, send } = require("./runtime.cjs");

const [file, token] = process.argv.splice(2);
let isAsynchronous = false;
let ended = false;
let pending = 0;

function fail(error) {
  send(2, `\n${describe(error)}\n`);
  exit(1);
}

function pass() {
  send(1, `\n${token}\n`);
  exit(0);
}

globalThis.coldpassTests = Object.freeze({
  // A promise that never settles would let Node end as if all were well.
  set started(promise) {
    pending++;
    Promise.resolve(promise).then(() => pending--, fail);
  },
  // console.assert only prints.
  assert(holds, ...data) {
    if (!holds) throw new Error(["Assertion failed", ...data].join(": "));
  },
});

// Edits the tests' part of the compiled code, where the compiler has indented each of their statements by four spaces.
function watched(code) {
  const [answer, tests = ""] = code.split(`"tests ${token}"`);
  isAsynchronous = /\b(async|await|then|Promise|setTimeout|setImmediate|queueMicrotask|nextTick|node:test)\b/.test(tests);
  const asyncNames = [...tests.matchAll(/async function (\w+)|(\w+) = async\b/g)].map((match) => match[1] ?? match[2]);
  const starts = [String.raw`\(async\b`, String.raw`[\w.]+\(.*\)\s*\.then\(`, ...asyncNames.map((name) => `${name}\\(`)];
  const unawaited = new RegExp(`^    (?:void )?(?=${starts.join("|")})`, "gm");
  return answer + tests.replace(unawaited, "coldpassTests.started = ").replace(/\bconsole\.assert\(/g, "coldpassTests.assert(");
}

// node:test finishes on `beforeExit`, and sets the exit code. So only an exit that nothing asked for is the tests' end.
process.exit = (status) => exit(status ?? process.exitCode ?? 0);
process.on("exit", (status) => {
  if (ended && !pending && !status && !process.exitCode) pass();
});
process.on("uncaughtException", fail);
process.on("unhandledRejection", fail);

load(file, watched).then((module) => {
  ended = module.exports[`ended_${token}`] === true;
  if (isAsynchronous) return;
  if (ended && !process.exitCode) pass();
  exit(process.exitCode ?? 0);
}, fail);
