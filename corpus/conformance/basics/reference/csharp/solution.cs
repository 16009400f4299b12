public static class Solution
{
    public static bool FlipFlag(bool flag) => !flag;

    public static long FlipSign(long n) => -n;

    public static string InGuillemets(string text) => "«" + text + "»";

    public static long OnlyPositive(long n)
    {
        if (n <= 0)
            throw new ArgumentOutOfRangeException(nameof(n), "not positive");
        return n;
    }

    public static long PrintAndReturn(long n)
    {
        Console.Write("{\"value\": 0}");
        return n;
    }

    public static long DepthOf(long n) => n == 0 ? 0 : 1 + DepthOf(n - 1);
}
