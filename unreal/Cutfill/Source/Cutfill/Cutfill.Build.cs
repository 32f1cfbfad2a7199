using UnrealBuildTool;

public class Cutfill : ModuleRules
{
	public Cutfill(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		PublicDependencyModuleNames.AddRange(new string[] { "Core", "CoreUObject", "Engine", "CutfillLibrary" });
		PrivateDependencyModuleNames.AddRange(new string[] { "InputCore", "MeshDescription", "ProceduralMeshComponent" });
		// A module gets the libraries of the modules that it names, but not those of their dependencies.
		CutfillLibrary.AddTo(this, Target);

		if (Target.bBuildEditor)
		{
			PrivateDependencyModuleNames.AddRange(new string[] { "AssetRegistry", "AssetTools", "Foliage", "Landscape", "MaterialEditor", "UnrealEd" });
		}
	}
}
