export interface Recipient {
  name: string | null;
  address: string;
  team: string | null;
}

interface Piece {
  /** "a" for an atom, "q" for a quoted string, "c" for a comment, or the mark itself. */
  kind: string;
  text: string;
}

function splitPieces(line: string): Piece[] {
  const pieces: Piece[] = [];
  for (let at = 0; at < line.length; ) {
    const atom = /^[^ "()<>,:;]+/.exec(line.slice(at));
    if (atom) {
      pieces.push({ kind: "a", text: atom[0] });
      at += atom[0].length;
      continue;
    }
    const first = line[at++];
    if (first === '"' || first === "(") {
      let text = "";
      for (let depth = 1; ; ) {
        if (at >= line.length) throw new Error("unclosed quoted string or comment");
        const char = line[at++];
        if (char === (first === "(" ? ")" : '"')) depth--;
        else if (char === first) depth++;
        if (depth === 0) break;
        text += char === "\\" ? line[at++] : char;
      }
      pieces.push({ kind: first === "(" ? "c" : "q", text });
    } else if (first !== " ") pieces.push({ kind: first, text: first });
  }
  return pieces;
}

const phrase = (words: Piece[]): string => words.map((word) => word.text).join(" ");

export function parseRecipients(line: string): Recipient[] {
  const found = new Map<string, Recipient>();
  let team: string | null = null;
  let entry: Piece[] = [];
  for (const piece of splitPieces(line + ",")) {
    if (!",:;".includes(piece.kind)) {
      entry.push(piece);
      continue;
    }
    const solid = entry.filter((p) => p.kind !== "c");
    const shape = solid.map((p) => p.kind).join("");
    if (piece.kind === ":") {
      if (team !== null || !/^[aq]+$/.test(shape)) throw new Error("misplaced colon");
      team = phrase(solid);
    } else if (shape) {
      if (!/^(a|[aq]*<a>)$/.test(shape)) throw new Error("malformed entry");
      const atom = solid[Math.max(0, solid.length - 2)];
      const parts = /^([^@]+@)([^@]+)$/.exec(atom.text);
      if (!parts) throw new Error("malformed address");
      const name = (shape === "a" ? entry[entry.indexOf(atom) + 1]?.text : phrase(solid.slice(0, -3))) || null;
      const first = found.get(atom.text.toLowerCase());
      if (first) first.name ??= name;
      else found.set(atom.text.toLowerCase(), { name, address: parts[1] + parts[2].toLowerCase(), team });
    }
    if (piece.kind === ";") {
      if (team === null) throw new Error("semicolon outside a team");
      team = null;
    }
    entry = [];
  }
  if (team !== null) throw new Error("unclosed team");
  return [...found.values()];
}
