// `coldpass.dll build COMPILER PACK TOKEN FILE...`, then `call START` for vectors or `test TOKEN` for hidden tests.
global using System;
global using System.Collections.Generic;
global using System.IO;
global using System.Linq;
global using System.Reflection;
global using System.Text.Json;
using System.Diagnostics;
using System.Text;

/// <summary>The call could not be made, so the candidate has rejected nothing.</summary>
class Unfit(string message) : Exception(message);

/// <summary>Where the candidate chose its own types, an unsigned one is its way to refuse a negative number.</summary>
class Negative(string message) : Unfit(message);

class AssertionException(string message) : Exception(message);

/// <summary>Makes a failed Debug.Assert throw, where it would end the process.</summary>
class Assertions : DefaultTraceListener
{
    public override void Fail(string? message, string? detail) =>
        throw new AssertionException($"Assertion failed. {message} {detail}".Trim());
}

static class Driver
{
    public const string Candidate = "coldpass-candidate.dll";
    const string Thrown = "[thrown] ";
    const BindingFlags Declared = BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.NonPublic
        | BindingFlags.Static | BindingFlags.Instance;

    static readonly Stream Output = Console.OpenStandardOutput();
    static Assembly candidate = null!;
    static bool signatures;

    static void Main(string[] args)
    {
        if (args[0] == "build")
            Environment.Exit(Build.Run(args[1], args[2], args[3], args[4..]));
        Trace.Listeners[0] = new Assertions();
        candidate = Assembly.LoadFrom(Candidate);
        // Without waiting for the candidate's threads.
        Environment.Exit(args[0] == "test" ? Test(args[1]) : Call(int.Parse(args[1])));
    }

    static int Call(int start)
    {
        var given = JsonDocument.Parse(File.ReadAllBytes("calls.json")).RootElement;
        signatures = given.GetProperty("signatures").GetBoolean();
        foreach (var call in given.GetProperty("calls").EnumerateArray().ToArray()[start..])
        {
            var function = given.GetProperty("functions").GetProperty(call.GetProperty("function").GetString()!);
            Send($"{given.GetProperty("token")} {{{Answer(function, [.. call.GetProperty("args").EnumerateArray()])}}}");
        }
        return 0;
    }

    static string Answer(JsonElement function, JsonElement[] args)
    {
        var failure = "crash";
        try
        {
            var (method, values) = Bind(function, args);
            var owner = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType!, nonPublic: true);
            failure = "error";
            // Written here, since an iterator checks its input only when it is read.
            return $"\"value\":{Results.Write(Invoke(method, owner, values), function.GetProperty("returns"))}";
        }
        catch (Negative negative) when (!signatures)
        {
            return $"\"error\":{Results.Quote(Thrown + negative.Message)}";
        }
        catch (Exception error)
        {
            var fatal = Fatal(error);
            var kind = error is NotPlain ? "other" : fatal is null ? failure : "crash";
            var text = error is NotPlain or Unfit ? error.Message : Describe(fatal ?? error);
            return $"\"{kind}\":{Results.Quote(kind == "error" && IsThrownBy(error) ? Thrown + text : text)}";
        }
    }

    /// <summary>By the candidate's `throw`, assertion or ThrowIf, and not by the runtime or a library.</summary>
    static bool IsThrownBy(Exception error)
    {
        var methods = new StackTrace(error).GetFrames().Select(frame => frame.GetMethod()).OfType<MethodBase>().ToList();
        var own = methods.FindIndex(method => method.Module.Assembly == candidate);
        if (error is AssertionException || own != 0)
            return error is AssertionException || (own > 0 && methods[own - 1].Name.StartsWith("ThrowIf"));
        // The runtime raises these from the candidate's frame too, but then the method has no `new` of that type.
        if (error is not (ArithmeticException or NullReferenceException or IndexOutOfRangeException or InvalidCastException
            or System.Runtime.CompilerServices.SwitchExpressionException))
            return true;
        var code = methods[0].GetMethodBody()?.GetILAsByteArray() ?? [];
        return Enumerable.Range(0, Math.Max(code.Length - 4, 0)).Any(at =>
            code[at] == System.Reflection.Emit.OpCodes.Newobj.Value && Made(BitConverter.ToInt32(code, at + 1)) == error.GetType());
    }

    static Type? Made(int token)
    {
        try
        {
            return candidate.ManifestModule.ResolveMethod(token)?.DeclaringType;
        }
        catch (ArgumentException) // The byte was part of another instruction.
        {
            return null;
        }
    }

    /// <summary>The best method of that name, in any class, whose parameters can hold the arguments.</summary>
    static (MethodInfo, object?[]) Bind(JsonElement function, JsonElement[] args)
    {
        var name = function.GetProperty("name").GetString()!;
        var methods = candidate.GetTypes().SelectMany(type => type.GetMethods(Declared))
            .Where(method => !method.IsAbstract && Arguments.Alike(NameOf(method), name)).ToList();
        Unfit? first = null;
        foreach (var method in methods.Count > 1 ? Ranked(methods, name, function.GetProperty("params")) : methods)
        {
            try
            {
                return (method, Arguments.For(method, args));
            }
            catch (Unfit unfit)
            {
                first ??= unfit as Negative ?? new Unfit($"{name} cannot be called: {unfit.Message}.");
            }
        }
        throw first ?? new Unfit($"{function.GetProperty("file")} defines no method {name}.");
    }

    static List<MethodInfo> Ranked(List<MethodInfo> methods, string name, JsonElement parameters)
    {
        JsonElement[] types = [.. parameters.EnumerateObject().Select(parameter => parameter.Value)];
        int Mismatches(MethodInfo method) => method.GetParameters().Zip(types).Count(pair =>
            pair.Second.GetProperty("kind").ValueEquals("float") != Arguments.IsFractional(pair.First.ParameterType));
        return [.. methods.OrderBy(method => (
            NameOf(method) != name, !method.IsPublic, method.GetParameters().Length, Mismatches(method), method.MetadataToken))];
    }

    /// <summary>The compiler calls a function among top-level statements `&lt;&lt;Main&gt;$&gt;g__Name|0_0`.</summary>
    static string NameOf(MethodInfo method) =>
        method.Name.StartsWith("<<Main>$>g__") ? method.Name["<<Main>$>g__".Length..].Split('|')[0] : method.Name;

    static int Test(string token)
    {
        try
        {
            HiddenTestRunner.Run(candidate.GetType("HiddenTests"));
        }
        catch (Exception error)
        {
            Console.Error.WriteLine($"\n{Describe(Fatal(error) ?? error)}");
            return 1;
        }
        Send(token);
        return 0;
    }

    static object? Invoke(MethodInfo method, object? owner, object?[] values) =>
        method.Invoke(owner, BindingFlags.DoNotWrapExceptions, null, values, null);

    /// <summary>The cause that makes an error no rejection, whatever it has been wrapped in.</summary>
    static Exception? Fatal(Exception? error) => error switch
    {
        null => null,
        OutOfMemoryException or InsufficientExecutionStackException or StackOverflowException or TypeLoadException => error,
        TypeInitializationException => Fatal(error.InnerException) ?? error.InnerException ?? error,
        _ => Fatal(error.InnerException),
    };

    /// <summary>As .NET prints it, with the candidate's innermost frames only.</summary>
    static string Describe(Exception error)
    {
        var frames = new StackTrace(error, fNeedFileInfo: true).GetFrames()
            .Where(frame => frame.GetMethod()?.Module.Assembly == candidate).Take(8);
        return $"{error.GetType()}: {error.Message}\n{new StackTrace(frames)}".TrimEnd();
    }

    static void Send(string line) => Output.Write(Encoding.UTF8.GetBytes($"\n{line}\n"));
}
