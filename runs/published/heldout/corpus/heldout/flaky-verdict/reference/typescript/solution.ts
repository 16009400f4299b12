export function verdict(runs: [string, string][]): string {
  const colours = new Map<string, "G" | "R" | "M">();
  for (const [commit, outcome] of runs) {
    if (outcome === "skip") continue;
    if (outcome !== "pass" && outcome !== "fail") throw new Error("unknown outcome");
    const colour = outcome === "pass" ? "G" : "R";
    const earlier = colours.get(commit) ?? colour;
    colours.set(commit, earlier === colour ? colour : "M");
  }
  const recent = [...colours.values()].slice(-5).join("");
  if (recent === "") return "unknown";
  if (recent.endsWith("RR")) return "broken";
  if (recent.includes("M") || recent.includes("GRG")) return "flaky";
  return recent.endsWith("R") ? "suspect" : "healthy";
}
