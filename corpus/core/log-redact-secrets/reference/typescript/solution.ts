function normal(name: string): string {
  return "_" + name.toLowerCase().replaceAll("-", "_");
}

function maskCard(word: string): string {
  return /^-*(\d-*){13,19}$/.test(word) ? word.replace(/\d(?=(-*\d){4})/g, "*") : word;
}

export function redactLine(line: string, secrets: string[]): string {
  let result = "";
  let rest = line;
  const take = (pattern: RegExp): string => {
    const taken = pattern.exec(rest)?.[0] ?? "";
    rest = rest.slice(taken.length);
    return taken;
  };
  while (rest !== "") {
    const word = take(/^[\w-]+/);
    if (word === "") {
      result += take(/^[^\w-]+/);
    } else if (rest.startsWith("://")) {
      result += word + take(/^:\/\//) + take(/^[^/ ]*/).replace(/:.*@/, ":***@");
    } else if (/^[=:]/.test(rest) && secrets.some((name) => normal(word).endsWith(normal(name)))) {
      const lead = take(/^(=|: *)(Bearer |Basic )?"?/);
      const value = take(lead.endsWith('"') ? /^(\\.?|[^"])*/ : /^[^ &,;]*/);
      result += word + lead + (value === "" ? "" : "***");
    } else {
      result += maskCard(word);
    }
  }
  return result;
}
