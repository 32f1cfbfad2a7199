#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using static Cutfill.Tests.Checks;

namespace Cutfill.Tests
{
    /// <summary>Every public member of a release is still there, with the same names, types and defaults.</summary>
    internal static class Released
    {
        private const BindingFlags Declared = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

        private static string Spelled(Type type)
        {
            if (type.HasElementType) return Spelled(type.GetElementType()!) + (type.IsArray ? $"[{new string(',', type.GetArrayRank() - 1)}]" : type.IsByRef ? "&" : "*");
            if (!type.IsGenericType) return type.Name;
            return $"{type.Name.Split('`')[0]}<{string.Join(", ", type.GetGenericArguments().Select(Spelled))}>";
        }

        private static string Spelled(ParameterInfo parameter)
        {
            var modifier = parameter.IsDefined(typeof(ParamArrayAttribute), false) ? "params " : "";
            var value = parameter.IsOptional ? " = " + Convert.ToString(parameter.RawDefaultValue ?? "default", CultureInfo.InvariantCulture) : "";
            return $"{modifier}{Spelled(parameter.ParameterType)} {parameter.Name}{value}";
        }

        private static string Result(MethodInfo method)
        {
            var tuple = method.ReturnTypeCustomAttributes.GetCustomAttributes(false).OfType<TupleElementNamesAttribute>().FirstOrDefault();
            return Spelled(method.ReturnType) + (tuple == null ? "" : $" named {string.Join(", ", tuple.TransformNames)}");
        }

        // A property shows as its get_ and set_ methods.
        private static IEnumerable<string> Members(Type type)
        {
            string Head(MethodBase method) => $"{(method.IsStatic ? "static " : "")}{method.Name}({string.Join(", ", method.GetParameters().Select(Spelled))})";
            var constructors = type.GetConstructors(Declared).Select(Head);
            var methods = type.GetMethods(Declared).Select(method => $"{Head(method)}: {Result(method)}");
            var fields = type.GetFields(Declared).Select(field => $"{field.Name}: {Spelled(field.FieldType)}");
            return constructors.Concat(methods).Concat(fields).Prepend($"extends {type.BaseType?.Name}");
        }

        /// <summary>One line for each public type and member. At a release, add the new lines to released.txt.</summary>
        public static IEnumerable<string> Lines()
        {
            var types = typeof(World).Assembly.GetExportedTypes();
            return types.SelectMany(type => Members(type).Select(member => $"{type.FullName} {member}")).OrderBy(line => line, StringComparer.Ordinal);
        }

        public static void Run()
        {
            var released = File.ReadAllLines("unity/Tests~/Core/released.txt");
            Check(released.Length > 0);
            var lost = released.Except(Lines()).ToArray();
            if (lost.Length > 0) throw new InvalidOperationException("these are released, and are gone or changed:\n" + string.Join("\n", lost));
        }
    }
}
