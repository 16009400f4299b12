using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Text;

record Arranged(string Code, bool HasStatements);

/// <summary>
/// Forgives where code stands: methods without a class go into Program, and example statements go before the types.
/// A valid file stays as it is. In any other, lines and columns stay as the candidate has them.
/// </summary>
static class TopLevel
{
    /// <summary>Null after a syntax error, which is printed without the complaints that are forgiven.</summary>
    public static Arranged? Arrange(string path, string code)
    {
        var tree = CSharpSyntaxTree.ParseText(code, new CSharpParseOptions(preprocessorSymbols: Build.Symbols), path);
        var (root, text) = (tree.GetCompilationUnitRoot(), tree.GetText());
        var loose = Outermost(root.Members).Where(member => member is not (BaseTypeDeclarationSyntax or DelegateDeclarationSyntax)).ToList();
        if (loose.Count == 0)
            return new(code, false);
        var errors = tree.GetDiagnostics()
            .Where(said => said.Severity == DiagnosticSeverity.Error && said.Id is not ("CS0106" or "CS0116" or "CS8803")).ToList();
        errors.ForEach(Console.WriteLine);
        if (errors.Count > 0)
            return null;

        var members = loose.Any(NeedsClass) ? Members(loose) : [];
        var statements = loose.Except(members).ToList();
        List<TextChange> changes = [];
        string Resume(int at) => $"\n#line {text.Lines.IndexOf(at) + 1}\n{new string(' ', text.Lines.GetLinePosition(at).Character)}";
        void Replace(int at, int length, string added) => changes.Add(new(new(at, length), added + Resume(at + length)));

        if (members.Count > 0 || !root.Members.Take(statements.Count).SequenceEqual(statements))
        {
            Replace(root.Members[0].SpanStart, 0, string.Concat(statements.Select(one => Resume(one.SpanStart) + one)));
            statements.ForEach(one => Replace(one.SpanStart, one.Span.Length, ""));
        }
        foreach (var member in members)
        {
            var declaration = Unwrapped(member);
            Replace(member.SpanStart, 0, "partial class Program {");
            if (!declaration.ChildTokens().Any(token => token.Kind() is SyntaxKind.StaticKeyword or SyntaxKind.ConstKeyword))
                Replace(declaration.ChildNodesAndTokens().First(part => !part.IsKind(SyntaxKind.AttributeList)).SpanStart, 0, "static");
            Replace(member.Span.End, 0, "}");
        }
        foreach (var own in Outermost(root.Members).OfType<ClassDeclarationSyntax>())
        {
            if (own.Identifier.Text == "Program" && !own.Modifiers.Any(SyntaxKind.PartialKeyword))
                Replace(own.Keyword.SpanStart, 0, "partial");
        }
        return new(text.WithChanges(changes.OrderBy(change => change.Span.Start)).ToString(), statements.Count > 0);
    }

    static IEnumerable<MemberDeclarationSyntax> Outermost(IEnumerable<MemberDeclarationSyntax> members) =>
        members.SelectMany(member => member is BaseNamespaceDeclarationSyntax space ? Outermost(space.Members) : [member]);

    static SyntaxNode Unwrapped(MemberDeclarationSyntax member) => member is GlobalStatementSyntax global ? global.Statement : member;

    static bool NeedsClass(MemberDeclarationSyntax member) => Unwrapped(member) switch
    {
        LocalFunctionStatementSyntax function => function.Modifiers.Any(word => SyntaxFacts.IsAccessibilityModifier(word.Kind())),
        LocalDeclarationStatementSyntax variable => variable.Modifiers.Any(word => !word.IsKind(SyntaxKind.ConstKeyword)),
        var other => other is not StatementSyntax,
    };

    /// <summary>With every function, every constant, and the typed variables that come before all examples and a function.</summary>
    static List<MemberDeclarationSyntax> Members(List<MemberDeclarationSyntax> loose)
    {
        var lastFunction = loose.FindLastIndex(member => Unwrapped(member) is LocalFunctionStatementSyntax);
        var opening = loose.TakeWhile(member => NeedsClass(member) || Unwrapped(member) is LocalFunctionStatementSyntax or LocalDeclarationStatementSyntax).Count();
        return [.. loose.Where((member, at) => NeedsClass(member) || Unwrapped(member) switch
        {
            LocalDeclarationStatementSyntax variable =>
                variable.IsConst || (at < Math.Min(opening, lastFunction) && !variable.Declaration.Type.IsVar),
            var other => other is LocalFunctionStatementSyntax,
        })];
    }
}
