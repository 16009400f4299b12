export function splitQuery(query: string): string[] {
  if (query.split('"').length % 2 === 0) throw new Error("unclosed quote");
  return query.match(/[()]|(?:"[^"]*"|[^ ()"])+/g) ?? [];
}
