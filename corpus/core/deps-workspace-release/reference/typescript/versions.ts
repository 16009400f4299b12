export const LEVELS = ["major", "minor", "patch"];

const numbersOf = (version: string): number[] => version.split(".").map(Number);

export function higherLevel(first: string, second: string | undefined): string {
  return LEVELS.find((level) => level === first || level === second)!;
}

export function bump(version: string, level: string): string {
  const at = LEVELS.indexOf(level);
  if (at < 0) throw new Error("unknown level");
  return numbersOf(version).map((n, i) => (i < at ? n : i === at ? n + 1 : 0)).join(".");
}

export function allows(wanted: string, version: string): boolean {
  if (wanted === "*") return true;
  const low = numbersOf(wanted.slice(1));
  const have = numbersOf(version);
  const differs = have.findIndex((n, at) => n !== low[at]);
  const shared = wanted[0] === "=" ? 3 : wanted[0] === "^" && low[0] > 0 ? 1 : 2;
  return differs < 0 || (differs >= shared && have[differs] > low[differs]);
}
