export interface Column {
  title: string;
  align: string;
  min_width: number;
  priority: number;
}

function wrap(cell: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of cell.match(/\S+/g) ?? []) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + 1 + word.length <= width) lines[last] += " " + word;
    else for (let at = 0; at < word.length; at += width) lines.push(word.slice(at, at + width));
  }
  return lines.length ? lines : [""];
}

function pad(line: string, width: number, align: string): string {
  const spare = width - line.length;
  const before = align === "left" ? 0 : align === "right" ? spare : Math.floor(spare / 2);
  return (" ".repeat(before) + line).padEnd(width);
}

const span = (widths: number[]): number => widths.reduce((total, width) => total + width + 3, -3);

export function fitTable(columns: Column[], rows: string[][], width: number): string[] {
  if (rows.some((row) => row.length > columns.length)) throw new Error("a row has too many cells");
  let shown = columns.map((column, at) => {
    const cells = [column.title, ...rows.map((row) => row[at] ?? "")].map((cell) => cell.trim().replace(/ +/g, " "));
    const size = Math.max(1, ...cells.map((cell) => cell.length));
    return { ...column, cells, size, floor: Math.min(size, column.min_width) };
  });
  while (span(shown.map((c) => c.floor)) > width) {
    const hidden = shown.reduce((a, b) => (b.priority <= a.priority ? b : a));
    shown = shown.filter((c) => c !== hidden);
    if (!shown.length) throw new Error("no column fits");
  }
  while (span(shown.map((c) => c.size)) > width) {
    shown.filter((c) => c.size > c.floor).reduce((a, b) => (b.size >= a.size ? b : a)).size--;
  }
  const lines: string[] = [];
  for (let row = 0; row <= rows.length; row++) {
    const cells = shown.map((c) => wrap(c.cells[row], c.size));
    const height = Math.max(...cells.map((cell) => cell.length));
    for (let level = 0; level < height; level++) {
      const texts = cells.map((cell) => cell[row === 0 ? level - height + cell.length : level] ?? "");
      lines.push(shown.map((c, at) => pad(texts[at], c.size, c.align)).join(" | ").trimEnd());
    }
    if (row === 0) lines.push(shown.map((c) => "-".repeat(c.size)).join("-+-"));
  }
  return lines;
}
