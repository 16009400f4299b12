public static class Solution
{
    public static string MaskAccount(string account)
    {
        var hidden = Math.Max(0, account.Length - 4);
        return new string('*', hidden) + account[hidden..];
    }
}
