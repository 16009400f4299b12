const ESCAPES: Record<string, string> = { '"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t", "/": "\\/" };

export function quoteForScript(text: string): string {
  const body = text.replace(
    /["\\\x00-\x1f\x7f]|(?<=<)\/|<(?=!)/g,
    (char) => ESCAPES[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `"${body}"`;
}
