public static class Solution
{
    public static double CelsiusToFahrenheit(double celsius) => celsius * 9 / 5 + 32;
}
