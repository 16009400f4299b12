const TOKEN = /[{}[\]:,]|"(?:[^"\\]|\\.)*"|"|[^{}[\]:," \t\n\r]+/gs;
const SOUND = /^(?:[{}[\]:,]|".+|true|false|null|-?(?:0|[1-9]\d*))$/s;

export function scanJson(text: string): string[] {
  const tokens: string[] = text.match(TOKEN) ?? [];
  if (!tokens.every((token) => SOUND.test(token))) throw new Error("bad token");
  return tokens;
}
