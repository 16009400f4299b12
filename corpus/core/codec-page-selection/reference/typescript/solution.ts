export function selectedPages(selection: string, pageCount: number): number[] {
  const items = selection.split(",").filter((item) => item.trim());
  const pages = new Set<number>();
  for (const item of items.length ? items : ["-"]) {
    const found = /^ *(\d*) *(?:(-) *(\d*) *)?$/.exec(item);
    if (!found) throw new Error("malformed item");
    const first = Number(found[1] || 1);
    const last = found[2] ? Number(found[3] || pageCount) : first;
    if (Math.min(first, last) < 1 || Math.max(first, last) > pageCount) throw new Error("not a page of the document");
    for (let i = 0; i <= Math.abs(last - first); i++) pages.add(first + i * Math.sign(last - first));
  }
  return [...pages];
}
