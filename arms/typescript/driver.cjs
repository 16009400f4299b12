// Makes the calls of calls.json on a compiled TypeScript candidate: `driver.cjs START`.
"use strict";
const { readFileSync } = require("node:fs");
const { describe, encode, exit, load, send } = require("./runtime.cjs");

// A candidate may replace any global, so the driver keeps its own.
const { stringify, parse } = JSON;

// Where no signature was shown, it may be a member of any class or namespace.
function member(module, file, name) {
  for (const [, word] of readFileSync(file, "utf8").matchAll(/\b(?:class|namespace)\s+(\w+)/g)) {
    const owner = module.exports[word] ?? module.reach(`try { eval("${word}"); } catch {}`);
    const holder = typeof owner?.prototype?.[name] === "function" ? new owner() : owner;
    if (typeof holder?.[name] === "function") return holder[name].bind(holder);
  }
}

function find(module, file, name, signatures) {
  const found = module.exports[name] ?? module.reach(`typeof ${name} === "function" ? ${name} : undefined`);
  return found ?? (signatures ? undefined : member(module, file, name)) ?? module.exports.default;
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

async function main(start) {
  const given = parse(readFileSync("calls.json", "utf8"));
  const modules = { __proto__: null };
  let broken = null;
  for (let at = start; at < given.calls.length; at++) {
    const { name, file } = given.functions[given.calls[at].function];
    let target = null;
    try {
      if (!broken) {
        modules[file] ??= await load(file);
        target = find(modules[file], file, name, given.signatures);
      }
    } catch (error) {
      broken = describe(error);
    }
    const lacking = `"crash":${stringify(broken ?? `${file} defines no function ${name}.`)}`;
    send(1, `\n${given.token} {${typeof target === "function" ? answer(target, given.calls[at].args) : lacking}}\n`);
  }
  exit(0);
}

// An example that the answer starts and does not wait for is no part of any call.
process.on("unhandledRejection", () => {});
main(Number(process.argv.splice(2)[0]));
