public static class Solution
{
    public static long ClampNumber(long amount, long low, long high) => Math.Max(low, Math.Min(amount, high));
}
