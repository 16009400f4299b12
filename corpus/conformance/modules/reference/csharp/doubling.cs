public static partial class Solution
{
    public static long TimesTwo(long n) => 2 * n;
}
