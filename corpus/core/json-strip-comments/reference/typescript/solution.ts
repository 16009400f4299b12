const PIECE = /"(?:[^"\\\n]|\\[^\n])*"|\/\/[^\n]*|(?<=(?:^|\n)[ \t]*)#[^\n]*|\/\*[^]*?\*\/|\/\*|[^]/g;

export function stripComments(text: string): string {
  const pieces = Array.from(text.match(PIECE) ?? []);
  const solid: number[] = [];
  let offset = 0;
  for (const [at, piece] of pieces.entries()) {
    if (piece === '"' || piece === "/*") throw new Error("unclosed string or comment");
    const hash = piece[0] === "#" && /(^|\n)[ \t]*$/.test(text.slice(0, offset));
    if (hash || /^\/[/*]/.test(piece)) pieces[at] = piece.replace(/[^\n\r\t]/g, " ");
    else if (piece.trim() !== "") solid.push(at);
    offset += piece.length;
  }
  const marks = solid.map((at) => pieces[at]);
  for (let at = 1; at + 1 < marks.length; at++) {
    if (marks[at] === "," && "]}".includes(marks[at + 1]) && !"[{,:".includes(marks[at - 1])) pieces[solid[at]] = " ";
  }
  return pieces.join("");
}
