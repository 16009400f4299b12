public static class Solution
{
    public static long? FirstGiven(long? first, long? second) => first ?? second;
}
