export interface Files {
  contents: Record<string, string>;
}

function rotate(contents: Record<string, string>, logPath: string, keep: number): Record<string, string> {
  let gap = 1;
  while (`${logPath}.${gap}` in contents || `${logPath}.${gap}.gz` in contents) gap++;
  const rotated: Record<string, string> = {};
  for (const [path, text] of Object.entries(contents)) {
    const backup = path.startsWith(logPath) ? /^\.([1-9]\d*)(\.gz)?$/.exec(path.slice(logPath.length)) : null;
    if (backup !== null) {
      const old = Number(backup[1]);
      const next = old < gap ? old + 1 : old;
      if (next <= keep) rotated[`${logPath}.${next}${backup[2] ?? ""}`] = text;
    } else if (path !== logPath) {
      rotated[path] = text;
    } else if (keep > 0) {
      rotated[`${logPath}.1`] = text;
    }
  }
  return rotated;
}

export function appendLines(files: Files, logPath: string, lines: string[], maxSize: number, keep: number): Files {
  if (maxSize < 1 || keep < 0) throw new Error("bad limits");
  let contents = { ...files.contents };
  for (const line of lines) {
    const old = contents[logPath] ?? "";
    const longer = `${old}${old === "" || old.endsWith("\n") ? "" : "\n"}${line}\n`;
    const full = old !== "" && longer.length > maxSize;
    if (full) contents = rotate(contents, logPath, keep);
    contents[logPath] = full ? `${line}\n` : longer;
  }
  return { contents };
}
