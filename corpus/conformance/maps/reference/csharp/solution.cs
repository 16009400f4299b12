public static class Solution
{
    public static Dictionary<string, long> WithEntry(Dictionary<string, long> counts, string key, long n) =>
        new(counts) { [key] = n };
}
