// What the driver and the test runner share: loading a compiled candidate, and printing what it gives.
"use strict";
const { readFileSync, writeSync } = require("node:fs");
const { dirname, join, resolve } = require("node:path");
const { SourceTextModule, SyntheticModule } = require("node:vm");

// A candidate may replace any global, so the driver keeps its own.
const { stringify } = JSON;
const { keys } = Object;
const { isArray } = Array;
const exit = process.reallyExit.bind(process);
const tagOf = Function.prototype.call.bind(Object.prototype.toString);

// Each file is an ES module, so it may bear any name at its top. CommonJS's names are globals, which those hide.
const modules = new Map();
const isOwn = (specifier) => specifier.startsWith(".");
const compiledName = (path) => `${join(path).replace(/\.[jt]s$/, "")}.js`;
globalThis.module = { exports: {} };
globalThis.exports = globalThis.module.exports;
globalThis.__dirname = resolve();
globalThis.__filename = resolve("solution.js");
globalThis.require = (specifier) => (isOwn(specifier) ? modules.get(compiledName(specifier)).namespace : require(specifier));

// `edit` may change the compiled code. The added export reaches the names that the module does not export.
function ownModule(path, edit = (code) => code) {
  const identifier = compiledName(path);
  if (!modules.has(identifier)) {
    const code = edit(readFileSync(identifier, "utf8"));
    const required = [...code.matchAll(/^\w.* = require\((["']\.\/[\w./-]+["'])\)/gm)].map((match) => `import ${match[1]};`);
    const source = `${code}\n;${required.join("")}export function coldpassReach() { return eval(arguments[0]); }`;
    const initializeImportMeta = (meta) => (meta.url = `file://${resolve(identifier)}`);
    const importModuleDynamically = (specifier, importer) => evaluated(imported(specifier, importer));
    modules.set(identifier, new SourceTextModule(source, { identifier, initializeImportMeta, importModuleDynamically }));
  }
  return modules.get(identifier);
}

function imported(specifier, importer) {
  if (isOwn(specifier)) return ownModule(join(dirname(importer.identifier), specifier));
  const library = require(specifier);
  const names = keys(library).filter((name) => name !== "default");
  return new SyntheticModule(["default", ...names], function () {
    this.setExport("default", library);
    for (const name of names) this.setExport(name, library[name]);
  });
}

async function evaluated(module) {
  if (module.status === "unlinked") await module.link(imported);
  await module.evaluate();
  return module;
}

async function load(path, edit) {
  const { namespace } = await evaluated(ownModule(path, edit));
  return { exports: namespace, reach: namespace.coldpassReach };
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

module.exports = { describe, encode, exit, load, send };
