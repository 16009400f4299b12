using System.Diagnostics;

public static class HiddenTests
{
    public static void AnswerIsRight()
    {
        Debug.Assert(Solution.Answer() == 42, $"Answer() is {Solution.Answer()}");
    }
}
