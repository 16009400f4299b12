import { Mark, markerRows } from "./markers";
import { expandTabs } from "./tabs";

export interface Files {
  contents: Record<string, string>;
}

export interface Span {
  line: number;
  mark: Mark;
}

function inColumns(line: string | undefined, mark: Mark): Mark {
  if (line === undefined || mark.start < 0 || mark.start > mark.stop || mark.stop > line.length) {
    throw new Error("a span is outside the file");
  }
  const [start, stop] = [mark.start, mark.stop].map((at) => expandTabs(line.slice(0, at)).length);
  return { ...mark, start, stop: Math.max(stop, start + 1) };
}

export function renderDiagnostic(files: Files, fileName: string, message: string, spans: Span[]): string[] {
  const first = spans.find((span) => span.mark.primary);
  if (!first || !Object.hasOwn(files.contents, fileName)) throw new Error("no primary span, or no such file");
  const lines = files.contents[fileName].replace(/\n$/, "").split("\n").map((line) => line.replace(/\r$/, ""));
  const wanted = new Set(spans.flatMap(({ line }) => (lines[line - 2]?.trim() ? [line - 1, line] : [line])));
  const shown = [...wanted]
    .flatMap((n) => (wanted.has(n + 2) && !wanted.has(n + 1) ? [n, n + 1] : [n]))
    .sort((a, b) => a - b);
  const margin = " ".repeat(String(shown[shown.length - 1]).length);
  const rows = [`error: ${message}`, `${margin}--> ${fileName}:${first.line}:${first.mark.start + 1}`, `${margin} |`];
  shown.forEach((n, at) => {
    const marks = spans.filter((span) => span.line === n).map((span) => inColumns(lines[n - 1], span.mark));
    if (at > 0 && shown[at - 1] !== n - 1) rows.push("...");
    rows.push(`${String(n).padStart(margin.length)} | ${expandTabs(lines[n - 1])}`);
    if (marks.length) rows.push(...markerRows(marks).map((row) => `${margin} | ${row}`));
  });
  return rows.map((row) => row.trimEnd());
}
