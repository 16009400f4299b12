export interface Property {
  name: string;
  options: Record<string, string[]>;
  value: string;
}

function readName(written: string): string {
  if (!/^[a-z\d-]+$/i.test(written)) throw new Error("bad name");
  return written.toUpperCase();
}

function splitUnquoted(written: string, mark: string): string[] {
  const parts = [""];
  let quoted = false;
  for (const char of written) {
    if (char === '"') quoted = !quoted;
    if (char === mark && !quoted) parts.push("");
    else parts[parts.length - 1] += char;
  }
  return parts;
}

export function addItems(options: Record<string, string[]>, name: string, items: string[]): void {
  options[name] = [...new Set([...(options[name] ?? []), ...items])];
}

export function parseProperty(line: string): Property {
  const [head, ...tail] = splitUnquoted(line, ":");
  if (!tail.length) throw new Error("no colon");
  const [name, ...parts] = splitUnquoted(head, ";");
  const options: Record<string, string[]> = {};
  for (const part of parts) {
    const equals = part.indexOf("=");
    if (equals < 0) throw new Error("an option has no items");
    const key = readName(part.slice(0, equals));
    const items = splitUnquoted(part.slice(equals + 1), ",").map((item) => item.replaceAll('"', ""));
    addItems(options, key, key === "TYPE" ? items.map((item) => item.toLowerCase()) : items);
  }
  const value = tail.join(":").replace(/\\(.)/gs, (_, char: string) => (/n/i.test(char) ? "\n" : char));
  return { name: readName(name), options, value };
}

export function formatProperty(entry: Property): string {
  const options = Object.keys(entry.options)
    .sort()
    .map((name) => `;${name}=` + entry.options[name].map((item) => (/[;:,]/.test(item) ? `"${item}"` : item)).join(","));
  return entry.name + options.join("") + ":" + entry.value.replace(/[\\;,]/g, "\\$&").replaceAll("\n", "\\n");
}
