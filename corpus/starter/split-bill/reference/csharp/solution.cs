public static class Solution
{
    public static (long, long) SplitBill(long cents, long people)
    {
        if (people < 1)
            throw new ArgumentOutOfRangeException(nameof(people), "must be at least 1");
        return (cents / people, cents % people);
    }
}
