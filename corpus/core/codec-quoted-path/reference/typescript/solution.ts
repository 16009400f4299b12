const ESCAPES: Record<string, string> = { n: "\n", t: "\t", '"': '"', "\\": "\\" };

export function unquotePath(printed: string): string {
  if (!printed.startsWith('"')) return printed;
  if (!/^"([^"\\]|\\[nt"\\]|\\(?!000)[01][0-7]{2})*"$/.test(printed)) throw new Error("malformed quoted name");
  return printed
    .slice(1, -1)
    .replace(/\\(\d{3}|.)/g, (_, code: string) => ESCAPES[code] ?? String.fromCharCode(parseInt(code, 8)));
}
