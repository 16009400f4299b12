export interface Paragraph {
  prefix: string;
  indent: number;
  hang: number;
  words: string[];
}

const isBullet = (word: string): boolean => /^(-|\*|\d+\.)$/.test(word);

function fill({ prefix, indent, hang, words }: Paragraph, width: number): string[] {
  const units: string[] = [];
  words.forEach((word, at) => {
    if (at > 0 && (isBullet(word) || (at === 1 && hang > 0))) units[units.length - 1] += " " + word;
    else units.push(word);
  });
  const lines = [prefix + " ".repeat(1 + indent) + units[0]];
  for (const unit of units.slice(1)) {
    if (lines[lines.length - 1].length + 1 + unit.length <= width) lines[lines.length - 1] += " " + unit;
    else lines.push(prefix + " ".repeat(1 + hang) + unit);
  }
  return lines;
}

export function reflowComments(lines: string[], width: number): string[] {
  const pieces: (string | Paragraph)[] = [];
  let previous: string | undefined;
  let fenced = false;
  for (const line of lines) {
    const found = /^( *(?:#|\/\/\/?))(?: (.*))?$/.exec(line);
    const prefix = found?.[1];
    const content = found?.[2] ?? "";
    const last = pieces[pieces.length - 1];
    if (prefix !== previous) fenced = false;
    previous = prefix;
    const words = content.split(" ").filter((word) => word);
    const indent = content.search(/[^ ]/);
    if (prefix === undefined) pieces.push(line);
    else if (words[0]?.startsWith("~~~")) {
      fenced = !fenced;
      pieces.push(line);
    } else if (fenced) pieces.push(line);
    else if (!words.length) pieces.push(prefix);
    else if (words.length > 1 && isBullet(words[0])) {
      pieces.push({ prefix, indent, hang: indent + words[0].length + 1, words });
    } else if (typeof last === "object" && last.prefix === prefix && last.hang === indent) last.words.push(...words);
    else pieces.push(indent === 0 ? { prefix, indent, hang: 0, words } : line);
  }
  return pieces.flatMap((piece) => (typeof piece === "string" ? [piece] : fill(piece, width)));
}
