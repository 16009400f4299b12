public static class Solution
{
    public static long RectanglePerimeter(long width, long height) => 2 * (width + height);
}
