function messageOf(line: string): string {
  return line.split(" ").slice(1).join(" ");
}

export function collapseRepeats(lines: string[]): string[] {
  const result: string[] = [];
  for (let start = 0; start < lines.length; ) {
    const message = messageOf(lines[start]);
    let end = start + 1;
    while (message !== "" && end < lines.length && messageOf(lines[end]) === message) end++;
    if (end - start < 3) result.push(...lines.slice(start, end));
    else result.push(lines[start], `${lines[end - 1].split(" ")[0]} last message repeated ${end - start - 1} times`);
    start = end;
  }
  return result;
}
