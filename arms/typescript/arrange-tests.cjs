// Puts a file's hidden tests in a block, so that their names do not clash with the answer's: `arrange-tests.cjs FILE TOKEN`.
// Every line keeps its number.
"use strict";
const { readFileSync, writeFileSync } = require("node:fs");
const { basename } = require("node:path");

const IMPORT = /^import\s+(type\s+)?(?:([\w$\s,*{}]+?)\s*from\s*)?(["'])(.+?)\3;?/gm;
const DECLARATION = /^declare .*[^{,(\n]$/gm;
const UNCALLED = /^(?:export )?(?:(?:async )?function (test\w*)\(\)|async function (\w+)\(\)|const (test\w*) = (?:async )?\(\)|const (\w+) = async \(\))/gm;

const [file, token] = process.argv.slice(2);
const [answer, original] = readFileSync(file, "utf8").split(`\n// ${token}\n`);
const outside = []; // What a block cannot hold.
const aliases = [];

const uses = (code, name) => code.split(/[^\w$]+/).filter((word) => word === name).length;
const blanked = (text) => text.replace(/[^\n]/g, "");
const stem = (path) => basename(path).replace(/\.[jt]s$/, "");

// Each name that an import binds, with the name that the other module has for it: `default`, `*` or an export.
function bindings(clause) {
  const [first, named = ""] = clause.split(/[{}]/);
  const parts = (text) => text.split(",").map((part) => part.trim()).filter(Boolean);
  const binding = (part, isNamed) => {
    const words = part.replace(/^type\s+/, "").split(/\s+as\s+/);
    return { theirs: isNamed || words.length > 1 ? words[0] : "default", ours: words.at(-1), isType: /^type\s/.test(part) };
  };
  return [...parts(first).map((part) => binding(part, false)), ...parts(named).map((part) => binding(part, true))];
}

function moveImport(statement, typeOnly, clause, quote, specifier) {
  if (!clause) outside.push(statement);
  for (const { theirs, ours, isType } of bindings(clause ?? "")) {
    const type = typeOnly || isType ? "type " : "";
    const isAnswer = specifier.startsWith(".") && stem(specifier) === stem(file);
    if (isAnswer && theirs !== "*" && theirs !== "default") {
      if (theirs !== ours) aliases.push(`${type || "const "}${ours} = ${theirs};`);
      continue;
    }
    const name = uses(answer, ours) ? `coldpass_${ours}` : ours;
    outside.push(`import ${type}${theirs === "*" ? `* as ${name}` : `{ ${theirs} as ${name} }`} from "${specifier}";`);
    // An assertion function needs its type spelled out.
    if (name !== ours) aliases.push(type ? `type ${ours} = ${name};` : `const ${ours}: typeof ${name} = ${name};`);
  }
  return blanked(statement);
}

function moveDeclaration(line) {
  outside.push(line);
  return "";
}

const uncalled = [...original.matchAll(UNCALLED)]
  .map((match) => match.slice(1).find(Boolean))
  .filter((name) => uses(original, name) === 1);
const tests = original.replace(IMPORT, moveImport).replace(DECLARATION, moveDeclaration).replace(/^export /gm, "       ");
const calls = uncalled.map((name) => `await ${name}();`).join(" ");
const opening = `;{ "tests ${token}"; ${aliases.join(" ")}`;
writeFileSync(file, `${answer}\n${opening}\n${tests}\n;${calls} }\n${outside.join("\n")}\nexport const ended_${token} = true;\n`);
