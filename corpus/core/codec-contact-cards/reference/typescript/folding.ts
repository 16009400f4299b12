export function unfold(source: string): string[] {
  const lines: string[] = [];
  for (const line of source.split("\n").map((physical) => physical.replace(/\r$/, ""))) {
    if (/^[ \t]/.test(line)) {
      if (!lines.length) throw new Error("nothing to continue");
      lines[lines.length - 1] += line.slice(1);
    } else if (line) lines.push(line);
  }
  return lines;
}

export function fold(line: string, width: number): string[] {
  const lines = [""];
  for (const unit of line.match(/\\?./gs) ?? []) {
    if (lines[lines.length - 1].length + unit.length > width) lines.push(" ");
    lines[lines.length - 1] += unit;
  }
  return lines;
}
