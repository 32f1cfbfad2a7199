#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using static Cutfill.Tests.Checks;

namespace Cutfill.Tests
{
    /// <summary>A user can reach every C function: the compiled code has a chain of calls to it from a public member.</summary>
    internal static class Reach
    {
        private const BindingFlags All = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

        /// <summary>The first byte of each instruction whose code has two bytes.</summary>
        private const byte LongCode = 0xfe;

        private static readonly Dictionary<ushort, OpCode> Codes =
            typeof(OpCodes).GetFields().Select(field => (OpCode)field.GetValue(null)!).ToDictionary(code => (ushort)code.Value);

        private static int OperandBytes(OpCode code, byte[] body, int at) => code.OperandType switch
        {
            OperandType.InlineNone => 0,
            OperandType.ShortInlineBrTarget or OperandType.ShortInlineI or OperandType.ShortInlineVar => 1,
            OperandType.InlineVar => 2,
            OperandType.InlineI8 or OperandType.InlineR => 8,
            OperandType.InlineSwitch => 4 + 4 * BitConverter.ToInt32(body, at),
            _ => 4,
        };

        /// <summary>The methods that it calls, and the lambdas that it makes.</summary>
        private static IEnumerable<MethodBase> Callees(MethodBase method)
        {
            var body = method.GetMethodBody()?.GetILAsByteArray() ?? Array.Empty<byte>();
            var typeArguments = method.DeclaringType!.GetGenericArguments();
            var methodArguments = method.IsGenericMethod ? method.GetGenericArguments() : null;
            for (var at = 0; at < body.Length;)
            {
                var code = Codes[(ushort)(body[at] == LongCode ? LongCode << 8 | body[at + 1] : body[at])];
                at += code.Size;
                if (code.OperandType == OperandType.InlineMethod)
                    yield return method.Module.ResolveMethod(BitConverter.ToInt32(body, at), typeArguments, methodArguments)!;
                at += OperandBytes(code, body, at);
            }
        }

        public static void Run()
        {
            var assembly = typeof(World).Assembly;
            var members = assembly.GetExportedTypes().SelectMany(type => type.GetMembers(All)).OfType<MethodBase>();
            // Disposing a handle calls a virtual method that frees it.
            var waiting = new Stack<MethodBase>(members.Where(method => method.IsPublic || method.IsVirtual));
            var reached = new HashSet<MethodBase>();
            while (waiting.TryPop(out var method))
            {
                if (method.Module.Assembly != assembly || !reached.Add(method)) continue;
                foreach (var callee in Callees(method)) waiting.Push(callee);
            }
            var imports = typeof(Native).GetMethods(All).Where(method => method.Attributes.HasFlag(MethodAttributes.PinvokeImpl)).ToArray();
            Check(imports.Length > 0);
            var unreached = imports.Except(reached).Select(method => method.Name).ToArray();
            if (unreached.Length > 0) throw new InvalidOperationException("no public member leads to " + string.Join(", ", unreached));
        }
    }
}
