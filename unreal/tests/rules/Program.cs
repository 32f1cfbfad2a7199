// Usage: PLUGIN PLATFORM Modular|Monolithic
// Prints the libraries that a game module links if it names Cutfill. UnrealBuildTool gives it that module's own public libraries.
using System;
using System.Collections.Generic;
using System.Linq;
using UnrealBuildTool;

ModuleRules.Plugin = args[0];
var target = new ReadOnlyTargetRules(Enum.Parse<UnrealTargetPlatform>(args[1]), Enum.Parse<TargetLinkType>(args[2]));
var rules = new Cutfill(target);
Console.WriteLine(string.Join("\n", rules.PublicAdditionalLibraries.Concat(rules.PublicSystemLibraries)));

namespace UnrealBuildTool
{
    public enum UnrealTargetPlatform { Win64, Mac, Linux, LinuxArm64, Android, IOS }

    public enum TargetLinkType { Monolithic, Modular }

    public record ReadOnlyTargetRules(UnrealTargetPlatform Platform, TargetLinkType LinkType)
    {
        public bool bBuildEditor => LinkType == TargetLinkType.Modular;
    }

    public class BuildException : Exception
    {
        public BuildException(string format, params object[] values) : base(string.Format(format, values)) { }
    }

    public class ModuleRules
    {
        public static string Plugin;
        public ModuleType Type;
        public PCHUsageMode PCHUsage;
        public List<string> PublicDependencyModuleNames = new(), PrivateDependencyModuleNames = new(), PublicSystemIncludePaths = new();
        public List<string> PublicAdditionalLibraries = new(), PublicSystemLibraries = new();

        public ModuleRules(ReadOnlyTargetRules target) { }

        public enum ModuleType { CPlusPlus, External }

        public enum PCHUsageMode { UseExplicitOrSharedPCHs }

        public string PluginDirectory => Plugin;

        public string ModuleDirectory => Plugin;

        public ModuleRules RuntimeDependencies => this;

        public void Add(string path, string source = null) => System.IO.File.OpenRead(source ?? path).Dispose();
    }
}
