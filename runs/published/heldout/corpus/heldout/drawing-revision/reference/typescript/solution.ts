const LETTERS = [..."ABCDEFGHJKLMNPRTUVWY"];
const REVISIONS = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))];

export function nextRevision(current: string, release: boolean): string {
  if (current === "" || REVISIONS.includes(current)) {
    const position = current === "" ? 0 : REVISIONS.indexOf(current) + 1;
    if (position === REVISIONS.length) throw new Error("no revision left");
    return release ? REVISIONS[position] : `${REVISIONS[position]}.1`;
  }
  const found = /^([A-Z]+)\.([1-9][0-9]?)$/.exec(current);
  if (!found || !REVISIONS.includes(found[1])) throw new Error("malformed label");
  const [, revision, draft] = found;
  if (release) return revision;
  if (draft === "99") throw new Error("no draft number left");
  return `${revision}.${Number(draft) + 1}`;
}
