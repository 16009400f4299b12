// Runs a compiled TypeScript candidate: `driver.cjs call START` for vectors, `driver.cjs test FILE` for hidden tests.
"use strict";
const { readFileSync, writeSync } = require("node:fs");
const { compileFunction } = require("node:vm");

// A candidate may replace any global, so the driver keeps its own.
const { stringify, parse } = JSON;
const { keys } = Object;
const { isArray } = Array;
const exit = process.reallyExit.bind(process);
const tagOf = Function.prototype.call.bind(Object.prototype.toString);

// The compiled modules by name, each with a way to reach the names that it does not export.
const modules = new Map();

function load(file) {
  const name = file.replace(/^\.\//, "").replace(/\.[jt]s$/, "");
  if (!modules.has(name)) {
    const module = { exports: {} };
    const source = `${readFileSync(`${name}.js`, "utf8")}\n;return function () { return eval(arguments[0]); };`;
    const inner = (path) => (path.startsWith(".") ? load(path).exports : require(path));
    modules.set(name, module);
    const body = compileFunction(source, ["exports", "require", "module"], { filename: `${name}.js` });
    module.reach = body(module.exports, inner, module);
  }
  return modules.get(name);
}

// Where no signature was shown, it may be a member of any class or namespace.
function member(file, name) {
  for (const [, word] of readFileSync(file, "utf8").matchAll(/\b(?:class|namespace)\s+(\w+)/g)) {
    const owner = load(file).exports[word] ?? load(file).reach(`try { eval("${word}"); } catch {}`);
    const holder = typeof owner?.prototype?.[name] === "function" ? new owner() : owner;
    if (typeof holder?.[name] === "function") return holder[name].bind(holder);
  }
}

function find(file, name, signatures) {
  const module = load(file);
  const found = module.exports[name] ?? module.reach(`typeof ${name} === "function" ? ${name} : undefined`);
  return found ?? (signatures ? undefined : member(file, name)) ?? module.exports.default;
}

// Null for what is not plain data. NaN is written as NaN, where JSON.stringify would say null.
function encode(value, depth) {
  if (value === null || value === undefined) return "null";
  if (typeof value === "string") return stringify(value);
  if (typeof value === "boolean" || typeof value === "number" || typeof value === "bigint") return `${value}`;
  if (depth === 0 || !(isArray(value) || tagOf(value) === "[object Object]")) return null;
  const names = isArray(value) ? null : keys(value);
  let text = "";
  for (let at = 0; at < (names ?? value).length; at++) {
    const item = encode(value[names ? names[at] : at], depth - 1);
    if (item === null) return null;
    text += `${at ? "," : ""}${names ? `${stringify(names[at])}:` : ""}${item}`;
  }
  return names ? `{${text}}` : `[${text}]`;
}

// Without the stack: its lines are those of the compiled code.
function describe(error) {
  return error instanceof Error ? `${error.name}: ${error.message}` : `Thrown: ${encode(error, 5) ?? tagOf(error)}`;
}

function answer(target, args) {
  let value;
  try {
    value = target(...args);
  } catch (error) {
    const overflow = error instanceof RangeError && error.message.includes("call stack size");
    return `"${overflow ? "crash" : "error"}":${stringify(describe(error))}`;
  }
  const text = encode(value, 14);
  return text === null ? `"other":${stringify(require("node:util").inspect(value))}` : `"value":${text}`;
}

function send(descriptor, text) {
  const content = Buffer.from(text);
  for (let sent = 0; sent < content.length; ) {
    try {
      sent += writeSync(descriptor, content, sent);
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

// Node would queue printed text in memory while the pipe is full, and so turn endless output into a memory fault.
for (const method of ["log", "info", "debug", "warn", "error"]) {
  console[method] = (...data) => send(1, `${require("node:util").format(...data)}\n`);
}

const [mode, argument] = process.argv.slice(2);
if (mode === "test") {
  try {
    load(argument);
  } catch (error) {
    send(2, `\n${describe(error)}\n`);
    exit(1);
  }
} else {
  const given = parse(readFileSync("calls.json", "utf8"));
  let broken = null;
  for (let at = Number(argument); at < given.calls.length; at++) {
    const { name, file } = given.functions[given.calls[at].function];
    let target;
    try {
      target = broken ? null : find(file, name, given.signatures);
    } catch (error) {
      broken = describe(error);
    }
    const lacking = `"crash":${stringify(broken ?? `${file} defines no function ${name}.`)}`;
    send(1, `\n${given.token} {${typeof target === "function" ? answer(target, given.calls[at].args) : lacking}}\n`);
  }
}
exit(0);
