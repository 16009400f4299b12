function anchor(cell: string): number {
  const point = cell.search(/\.\d/);
  if (point >= 0) return point;
  return /\d/.test(cell) ? cell.search(/\d\D*$/) + 1 : cell.length;
}

export function alignAmounts(cells: string[]): string[] {
  const trimmed = cells.map((cell) => cell.trim());
  const left = Math.max(...trimmed.map(anchor));
  const shifted = trimmed.map((cell) => " ".repeat(left - anchor(cell)) + cell);
  const width = Math.max(...shifted.map((cell) => cell.length));
  return shifted.map((cell) => cell.padEnd(width));
}
