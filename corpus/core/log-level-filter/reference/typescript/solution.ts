const LEVELS = ["DEBUG", "INFO", "WARN", "ERROR"];

export function filterByLevel(lines: string[], minimum: string): string[] {
  const lowest = LEVELS.indexOf(minimum.toUpperCase());
  if (lowest < 0) throw new Error("unknown level");
  let showing = true;
  return lines.filter((line) => {
    const rank = LEVELS.findIndex((level) => line.startsWith(`[${level}]`));
    if (rank >= 0) showing = rank >= lowest;
    return showing;
  });
}
