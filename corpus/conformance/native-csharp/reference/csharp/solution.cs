public static class Solution
{
    public static long Answer() => 42;
}
