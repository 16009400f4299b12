const TOKEN = /"(?:[^"\\]|\\u[\da-fA-F]{4}|\\[^u])*(?:"|\\[^]*|$)|[tfn][a-z]*|[-\d][-+.\deE]*|\S/g;

function finish(token: string): string {
  if (token[0] === '"') return /^"(?:[^"\\]|\\u[\da-fA-F]{4}|\\[^u])*/.exec(token)![0] + '"';
  return ["true", "false", "null"].find((word) => word[0] === token[0]) ?? token.replace(/[-+.eE]+$/, "");
}

export function closeTruncated(text: string): string {
  const closers: string[] = [];
  let done = "";
  let previous = "";
  for (const found of text.matchAll(TOKEN)) {
    const token = finish(found[0]);
    const isKey = token[0] === '"' && closers[0] === "}" && previous !== ":";
    if (token === "[" || token === "{") closers.unshift(token === "[" ? "]" : "}");
    if (token === "]" || token === "}") closers.shift();
    if (!isKey && !["", ",", ":"].includes(token)) done = text.slice(0, found.index) + token;
    previous = token;
  }
  return done + closers.join("") || "null";
}
