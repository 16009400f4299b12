import { splitQuery } from "./lexer";
import { termMatches } from "./terms";

function readOperand(pieces: string[], fields: Record<string, string>): boolean {
  const piece = pieces.shift();
  if (piece === undefined || ["AND", "OR", ")"].includes(piece)) throw new Error("missing operand");
  if (piece === "NOT") return !readOperand(pieces, fields);
  if (piece !== "(") return termMatches(piece, fields);
  const matched = readGroup(pieces, fields);
  if (pieces.shift() !== ")") throw new Error("unclosed parenthesis");
  return matched;
}

function readGroup(pieces: string[], fields: Record<string, string>): boolean {
  const choices = [[readOperand(pieces, fields)]];
  while (pieces.length > 0 && pieces[0] !== ")") {
    if (pieces[0] === "OR") choices.unshift([]);
    if (pieces[0] === "OR" || pieces[0] === "AND") pieces.shift();
    choices[0].push(readOperand(pieces, fields));
  }
  return choices.some((choice) => choice.every(Boolean));
}

function entryMatches(query: string, fields: Record<string, string>): boolean {
  const pieces = splitQuery(query);
  const matched = pieces.length === 0 || readGroup(pieces, fields);
  if (pieces.length > 0) throw new Error("stray parenthesis");
  return matched;
}

export function searchLogs(query: string, entries: Record<string, string>[]): number[] {
  entryMatches(query, {});
  return entries.flatMap((fields, at) => (entryMatches(query, fields) ? [at] : []));
}
