export interface Commit {
  id: string;
  message: string;
}

export interface Release {
  version: string;
  because: string[];
}

function footers(commit: Commit, start: string): string[] {
  const lines = commit.message.replace(/ +$/gm, "").replace(/\n+$/, "").split("\n");
  const blank = lines.lastIndexOf("");
  if (blank < 0) return [];
  return lines.slice(blank + 1).filter((line) => line.startsWith(start)).map((line) => line.slice(start.length));
}

/** The position of the number that the commit raises. */
function levelOf(commit: Commit, earlier: string[]): number | null {
  const header = /^([a-z]+)(?:\([^():]+\))?(!)?: ./i.exec(commit.message.split("\n")[0].trimEnd());
  const kind = header?.[1].toLowerCase();
  if (header?.[2] || footers(commit, "BREAKING CHANGE: ").length) return 0;
  if (kind === "feat") return 1;
  if (kind === "fix" || kind === "perf" || footers(commit, "Reverts: ").some((id) => !earlier.includes(id))) return 2;
  return null;
}

function compare(a: string, b: string): number {
  const [x, y] = [a, b].map((version) => version.split(".").map(Number));
  return x[0] - y[0] || x[1] - y[1] || x[2] - y[2];
}

export function nextRelease(current: string, commits: Commit[]): Release | null {
  const numbers = current.split(".").map(Number);
  const ids = commits.map((commit) => commit.id);
  const live: Commit[] = [];
  for (const commit of [...commits].reverse()) {
    if (!live.some((later) => footers(later, "Reverts: ").includes(commit.id))) live.unshift(commit);
  }
  const ranked = live.flatMap((commit) => {
    const level = levelOf(commit, ids.slice(0, ids.indexOf(commit.id)));
    return level === null ? [] : [{ id: commit.id, level: numbers[0] === 0 ? Math.min(level + 1, 2) : level }];
  });
  const top = Math.min(...ranked.map((entry) => entry.level));
  const version = numbers.map((n, at) => (at < top ? n : at === top ? n + 1 : 0)).join(".");
  const asked = live.flatMap((c) => footers(c, "Release-As: ").map((v) => ({ version: v, because: [c.id] }))).pop();
  if (!asked) return ranked.length ? { version, because: ranked.filter((e) => e.level === top).map((e) => e.id) } : null;
  if (!/^(0|[1-9]\d*)(\.(0|[1-9]\d*)){2}$/.test(asked.version)) throw new Error("malformed version");
  if (compare(asked.version, current) <= 0 || compare(asked.version, version) < 0) throw new Error("the override is too low");
  return asked;
}
