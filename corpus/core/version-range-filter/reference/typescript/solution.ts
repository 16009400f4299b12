export interface Release {
  version: string;
  yanked: boolean;
}

interface Term {
  sign: string;
  numbers: number[];
  tag: string[];
}

function parseTerm(written: string): Term {
  const found = /^(!=|[<>]=?|[=~^])?((?:0|[1-9]\d*)(?:\.(?:0|[1-9]\d*)){0,2})(?:-([a-z\d]+(?:\.[a-z\d]+)*))?$/.exec(written);
  if (!found) throw new Error("bad term");
  const numbers = found[2].split(".").map(Number);
  if (found[3] && numbers.length < 3) throw new Error("a short bound has a tag");
  return { sign: found[1] ?? "=", numbers, tag: found[3]?.split(".") ?? [] };
}

function compareFields(a: string, b: string): number {
  const [x, y] = [a, b].map((field) => /^\d+$/.test(field));
  if (x && y) return Number(a) - Number(b);
  return Number(y) - Number(x) || (a < b ? -1 : a > b ? 1 : 0);
}

function compare(version: Term, bound: Term): number {
  const byNumber = bound.numbers.map((n, at) => version.numbers[at] - n).find((d) => d !== 0) ?? 0;
  if (byNumber || bound.numbers.length < 3) return byNumber;
  if (!version.tag.length || !bound.tag.length) return bound.tag.length - version.tag.length;
  const orders = version.tag.slice(0, bound.tag.length).map((field, at) => compareFields(field, bound.tag[at]));
  return orders.find((d) => d !== 0) ?? version.tag.length - bound.tag.length;
}

const shares = (version: Term, bound: Term, count: number): boolean =>
  bound.numbers.slice(0, count).every((n, at) => n === version.numbers[at]);

function holds(version: Term, term: Term): boolean {
  const order = compare(version, term);
  if (term.sign === "~") return order >= 0 && shares(version, term, 2);
  if (term.sign === "^") return order >= 0 && shares(version, term, term.numbers.findIndex((n) => n > 0) + 1 || 3);
  return term.sign === "!=" ? order !== 0 : term.sign.includes(order < 0 ? "<" : order > 0 ? ">" : "=");
}

function allows(terms: Term[], release: Release): boolean {
  const version = parseTerm(release.version);
  if (version.tag.length && !terms.some((t) => t.sign !== "!=" && t.tag.length && shares(version, t, 3))) return false;
  if (release.yanked && !(terms.length === 1 && terms[0].sign === "=" && terms[0].numbers.length === 3)) return false;
  return terms.every((term) => holds(version, term));
}

export function matchingVersions(releases: Release[], wanted: string): string[] {
  const alternatives = wanted.split("||").map((part) => part.trim().split(/ +/).map(parseTerm));
  return releases
    .filter((release) => alternatives.some((terms) => allows(terms, release)))
    .map((release) => release.version)
    .sort((a, b) => compare(parseTerm(b), parseTerm(a)));
}
