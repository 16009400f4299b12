public static class Solution
{
    public static long CountLetter(string phrase, string letter) => phrase.Split(letter).Length - 1;
}
