function same(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.toLowerCase();
}

function rewrite(line: string, value: string): string {
  const head = line.split("=")[0];
  const comment = / +#.*/.exec(line.slice(head.length))?.[0] ?? "";
  return `${head}=${head.endsWith(" ") ? " " : ""}${value}${comment}`;
}

export function setKey(lines: string[], section: string, key: string, value: string | null): string[] {
  if (value === "" || value?.includes("#")) throw new Error("bad value");
  const found: number[] = [];
  let disabled: number | undefined;
  let anchor: number | undefined;
  let inside = false;
  for (const [at, line] of lines.entries()) {
    const bare = line.trim();
    if (bare === "" || /^[#;]/.test(bare)) {
      if (inside && bare.includes("=") && same(bare.slice(1).split("=")[0], key)) disabled = at;
      continue;
    }
    if (/^\[.*\]$/.test(bare)) inside = same(bare.slice(1, -1), section);
    else if (!bare.includes("=")) throw new Error("unreadable line");
    else if (inside && same(bare.split("=")[0], key)) found.push(at);
    if (inside) anchor = at;
  }
  const result = [...lines];
  if (value !== null) {
    const last = found.pop();
    const after = disabled ?? anchor;
    if (last !== undefined) {
      result[last] = rewrite(lines[last], value);
    } else if (after !== undefined) {
      result.splice(after + 1, 0, `${" ".repeat(lines[after].search(/\S/))}${key} = ${value}`);
    } else {
      if (lines.at(-1)?.trim()) result.push("");
      result.push(`[${section}]`, `${key} = ${value}`);
    }
  }
  return result.filter((_, at) => !found.includes(at));
}
