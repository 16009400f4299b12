export function leaderLine(title: string, label: string, width: number): string {
  const last = width - label.length;
  if (last < 2) throw new Error("no room for the title");
  const shown = title.slice(0, last - 1).trimEnd();
  let gap = "";
  for (let column = shown.length + 1; column <= last; column++) {
    gap += column % 2 === 0 && column > shown.length + 1 && column < last ? "." : " ";
  }
  return shown + (gap.split(".").length === 2 ? gap.replace(".", " ") : gap) + label;
}
