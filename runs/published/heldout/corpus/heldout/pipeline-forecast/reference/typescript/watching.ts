function matches(pattern: string, path: string): boolean {
  if (pattern.startsWith("*")) return path.endsWith(pattern.slice(1));
  return pattern.endsWith("/") ? path.startsWith(pattern) : path === pattern;
}

export function isTriggered(watches: string[], changed: string[]): boolean {
  if (watches.includes("") || watches.includes("!")) throw new Error("empty pattern");
  return changed.some((path) => {
    const deciding = watches.filter((rule) => matches(rule.replace(/^!/, ""), path)).at(-1);
    return deciding !== undefined && !deciding.startsWith("!");
  });
}
