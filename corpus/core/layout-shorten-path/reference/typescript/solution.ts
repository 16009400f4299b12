export function shortenPath(location: string, width: number): string {
  if (width < 4) throw new Error("width is below 4");
  const parts = location.split("/");
  const forms = [location];
  for (let at = 2; at < parts.length; at++) forms.push([parts[0], "...", ...parts.slice(at)].join("/"));
  forms.push(".../" + parts[parts.length - 1]);
  return forms.find((form) => form.length <= width) ?? "..." + location.slice(3 - width);
}
