export interface Edit {
  at_line: number;
  removed: number;
  added: string[];
}

export interface Anchor {
  first_line: number;
  last_line: number;
  changed: boolean;
}

interface Row {
  text: string;
  /** The line's number before the commit, or null if the commit adds it. */
  old: number | null;
}

function bare(row: Row): string {
  return row.text.replace(/^ +| +$/g, "");
}

/** The new file, in which a moved line has the old number of the line it came from. */
function applyCommit(lines: string[], edits: Edit[]): Row[] {
  const rows: Row[] = lines.map((text, index) => ({ text, old: index + 1 }));
  const removed: Row[] = [];
  for (const edit of [...edits].sort((a, b) => b.at_line - a.at_line)) {
    const start = edit.at_line - 1;
    if (start < 0 || start + edit.removed > lines.length) throw new Error("edit outside the file");
    removed.push(...rows.splice(start, edit.removed, ...edit.added.map((text) => ({ text, old: null }))));
  }
  const added = rows.filter((row) => row.old === null);
  for (const row of added) {
    const text = bare(row);
    const sources = removed.filter((other) => bare(other) === text);
    const targets = added.filter((other) => bare(other) === text);
    if (text !== "" && sources.length === 1 && targets.length === 1) row.old = sources[0].old;
  }
  return rows;
}

function largestCluster(survivors: number[]): number[] {
  let largest: number[] = [];
  let cluster: number[] = [];
  for (const line of survivors) {
    if (cluster.length > 0 && line - cluster[cluster.length - 1] > 3) cluster = [];
    cluster.push(line);
    if (cluster.length > largest.length) largest = cluster;
  }
  return largest;
}

function follow([first, last]: [number, number], rows: Row[]): [number, number] | null {
  const survivors = rows.flatMap(({ old }, index) => (old !== null && first <= old && old <= last ? [index + 1] : []));
  const kept = largestCluster(survivors);
  return kept.length > 0 ? [kept[0], kept[kept.length - 1]] : null;
}

export function followComment(lines: string[], commits: Edit[][], firstLine: number, lastLine: number): Anchor | null {
  if (firstLine < 1 || firstLine > lastLine || lastLine > lines.length) throw new Error("comment outside the file");
  let file = lines;
  let span: [number, number] | null = [firstLine, lastLine];
  for (const edits of commits) {
    const rows = applyCommit(file, edits);
    file = rows.map((row) => row.text);
    if (span) span = follow(span, rows);
  }
  if (!span) return null;
  const [first, last] = span;
  const before = lines.slice(firstLine - 1, lastLine);
  const after = file.slice(first - 1, last);
  const changed = before.length !== after.length || before.some((text, index) => text !== after[index]);
  return { first_line: first, last_line: last, changed };
}
