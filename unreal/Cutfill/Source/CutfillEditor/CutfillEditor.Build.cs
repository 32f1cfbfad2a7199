using UnrealBuildTool;

public class CutfillEditor : ModuleRules
{
	public CutfillEditor(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		PrivateDependencyModuleNames.AddRange(new string[] { "Core", "CoreUObject", "Cutfill", "Engine", "UnrealEd" });
	}
}
