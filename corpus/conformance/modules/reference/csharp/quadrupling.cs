public static partial class Solution
{
    public static long TimesFour(long n) => TimesTwo(TimesTwo(n));
}
