export interface Mark {
  start: number;
  stop: number;
  label: string;
  primary: boolean;
}

const draw = (width: number, cell: (column: number) => string): string =>
  Array.from({ length: width }, (_, column) => cell(column)).join("");

export function markerRows(marks: Mark[]): string[] {
  const width = Math.max(...marks.map((mark) => mark.stop));
  const rows = [
    draw(width, (column) => {
      const covering = marks.filter((mark) => mark.start <= column && column < mark.stop);
      return covering.some((mark) => mark.primary) ? "^" : covering.length ? "-" : " ";
    }),
  ];
  const hanging = marks.filter((mark) => mark.label).sort((a, b) => b.start - a.start);
  if (hanging[0]?.stop === width && hanging[1]?.start !== hanging[0].start) rows[0] += " " + hanging.shift()!.label;
  const bar = (column: number): string => (hanging.some((mark) => mark.start === column) ? "|" : " ");
  if (hanging.length) rows.push(draw(width, bar), ...hanging.map((mark) => draw(mark.start, bar) + mark.label));
  return rows.map((row) => row.trimEnd());
}
