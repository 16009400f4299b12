export function expandTabs(line: string): string {
  return [...line].reduce((done, char) => done + (char === "\t" ? " ".repeat(4 - (done.length % 4)) : char), "");
}
