export function supportedReleases(tags: string[], seriesCount: number): string[] {
  return tags
    .filter((tag) => /^v\d+\.\d+\.\d+$/.test(tag))
    .map((tag) => tag.slice(1).split(".").map(Number))
    .sort((a, b) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2])
    .filter((v, i, all) => i === 0 || v[0] !== all[i - 1][0] || v[1] !== all[i - 1][1])
    .filter((v, i, all) => i < seriesCount || (v[0] !== 0 && (i === 0 || v[0] !== all[i - 1][0])))
    .map((v) => "v" + v.join("."));
}
