export function bumpVersion(current: string, step: string): string {
  const [release, candidate] = current.split("-rc.");
  if (step === "rc") {
    return candidate ? `${release}-rc.${Number(candidate) + 1}` : `${bumpVersion(release, "minor")}-rc.1`;
  }
  const at = ["major", "minor", "patch"].indexOf(step);
  if (at < 0) throw new Error("unknown step");
  const numbers = release.split(".").map(Number);
  if (candidate && numbers.slice(at + 1).every((n) => n === 0)) return release;
  return numbers.map((n, i) => (i < at ? n : i === at ? n + 1 : 0)).join(".");
}
