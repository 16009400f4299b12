using System.Runtime.Loader;

/// <summary>Runs csc.dll in this process, with the settings that `dotnet run` gives a new console project.</summary>
static class Build
{
    const string Usings = """
        global using System;
        global using System.Collections.Generic;
        global using System.IO;
        global using System.Linq;
        global using System.Net.Http;
        global using System.Threading;
        global using System.Threading.Tasks;
        """;

    public static readonly string[] Symbols =
    [
        "DEBUG", "TRACE", "NET", "NET10_0", "NETCOREAPP",
        .. Enumerable.Range(5, 6).Select(version => $"NET{version}_0_OR_GREATER"),
        .. "1_0 1_1 2_0 2_1 2_2 3_0 3_1".Split().Select(version => $"NETCOREAPP{version}_OR_GREATER"),
    ];

    public static int Run(string compiler, string pack, string token, string[] files)
    {
        AssemblyLoadContext.Default.Resolving += (context, name) =>
            File.Exists($"{compiler}/{name.Name}.dll") ? context.LoadFromAssemblyPath($"{compiler}/{name.Name}.dll") : null;
        File.WriteAllText("coldpass-usings.cs", Usings);
        List<string> arguments =
        [
            "-nologo", "-noconfig", "-nosdkpath", "-warn:0", "-nullable:enable", "-debug:embedded", "-parallel-",
            $"-define:{string.Join(';', Symbols)}", $"-out:{Driver.Candidate}", "coldpass-usings.cs",
            // A language that compiles to C# may leave its runtime library in the work folder.
            .. Directory.GetFiles(Directory.GetDirectories($"{pack}/ref")[0], "*.dll").Concat(Directory.GetFiles(".", "*.dll"))
                .Order().Select(path => $"-r:\"{path}\""),
        ];
        var target = "library";
        foreach (var file in files)
        {
            var parts = File.ReadAllText(file).Split($"\n// {token}\n", 2);
            if (TopLevel.Arrange(file, parts[0]) is not { } arranged)
                return 1;
            File.WriteAllText(file, arranged.Code);
            arguments.Add(file);
            target = arranged.HasStatements ? "exe" : target;
            if (parts is [_, var tests])
            {
                arguments.Add(Path.ChangeExtension(file, "tests.cs"));
                File.WriteAllText(arguments[^1], tests);
            }
            // Slow to load, so only on need.
            if (arranged.Code.Contains("GeneratedRegex"))
                arguments.Add($"-analyzer:\"{pack}/analyzers/dotnet/cs/System.Text.RegularExpressions.Generator.dll\"");
        }
        return AppDomain.CurrentDomain.ExecuteAssembly($"{compiler}/csc.dll", [.. arguments, $"-target:{target}"]);
    }
}
