public static class Solution
{
    public static List<long> RunningBalance(long opening, List<long> changes)
    {
        var balance = opening;
        var balances = new List<long>();
        foreach (var change in changes)
        {
            balance += change;
            balances.Add(balance);
        }
        return balances;
    }
}
