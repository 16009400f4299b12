export interface Directive {
  action: string;
  key: string;
  value: string;
}

const ACTIONS: Record<string, string> = { "+": "append", "?": "suggest", "": "set" };

export function parseDirectives(text: string): Directive[] {
  const directives: Directive[] = [];
  let section = "";
  for (const line of text.split("\n").map((raw) => raw.trim())) {
    if (line === "" || line.startsWith("#")) continue;
    const include = /^@(include|optional) +(.*)$/.exec(line);
    if (/^\[.*\]$/.test(line)) {
      section = line.slice(1, -1).trim();
    } else if (include !== null) {
      directives.push({ action: include[1], key: "", value: include[2] });
    } else {
      const found = /^([^=]*?) *([+?]?)= *(.*)$/.exec(line);
      if (found === null || found[1] === "") throw new Error("unreadable line");
      const key = section === "" ? found[1] : `${section}.${found[1]}`;
      directives.push({ action: ACTIONS[found[2]], key: key.toLowerCase(), value: found[3] });
    }
  }
  return directives;
}
