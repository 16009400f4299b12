public static class Solution
{
    public static double RatioOf(double top, double bottom) => top / bottom;
}
