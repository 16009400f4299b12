public static class Solution
{
    public static (string, long) SwapPair((long, string) pair) => (pair.Item2, pair.Item1);
}
