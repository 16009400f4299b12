import { scanJson } from "./lexemes";

export function childNodes(text: string): [string, string][] {
  const tokens = scanJson(text);
  let at = 0;
  const take = (): string => {
    if (at >= tokens.length) throw new Error("the text ends too soon");
    return tokens[at++];
  };
  const readValue = (): [string, string][] => {
    const opener = take();
    const children: [string, string][] = [];
    if ("}]:,".includes(opener)) throw new Error("missing value");
    if (opener !== "{" && opener !== "[") return children;
    while (tokens[at] !== (opener === "{" ? "}" : "]")) {
      if (children.length > 0 && take() !== ",") throw new Error("missing comma");
      const key = opener === "{" ? take() : "";
      if (key !== "" && (key[0] !== '"' || take() !== ":" || new Map(children).has(key))) throw new Error("bad key");
      const start = at;
      readValue();
      children.push([key, tokens.slice(start, at).join("")]);
    }
    take();
    return children;
  };
  const children = readValue();
  if (at < tokens.length) throw new Error("text after the value");
  return children;
}
