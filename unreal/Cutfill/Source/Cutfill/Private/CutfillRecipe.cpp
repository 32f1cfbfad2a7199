#include "CutfillRecipe.h"

#include "Core/CutfillLoad.h"
#include "CutfillGlue.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"

bool UCutfillRecipe::ReadFile(const FString& Path)
{
	using namespace CutfillGlue;
	if (!FFileHelper::LoadFileToString(Json, *Path)) return false;
	SourceFile = Path;
	Grids.Reset();
	// A grid that is missing is the recipe reader's to refuse, as it can name the key.
	for (const std::string& Name : cutfill::unreal::grid_files(ToUtf8(Json)))
	{
		FCutfillBytes Grid;
		if (FFileHelper::LoadFileToArray(Grid.Bytes, *FPaths::Combine(FPaths::GetPath(Path), ToString(Name)), FILEREAD_Silent)) Grids.Add(MoveTemp(Grid));
	}
	Check();
	return true;
}

bool UCutfillRecipe::Check()
{
	using namespace CutfillGlue;
	Revision++;
	const auto Assets = AssetsOf(Grids);
	const auto Read = Assets ? cutfill::unreal::read_recipe(ToUtf8(Json), *Assets) : Assets.error();
	const auto Warnings = Read ? Read->warnings() : Read.error();
	Messages = ToString(Warnings ? *Warnings : Warnings.error().message);
	return Succeeded(Warnings);
}

#if WITH_EDITOR
void UCutfillRecipe::PostEditChangeProperty(FPropertyChangedEvent& Event)
{
	Check();
	Super::PostEditChangeProperty(Event);
}
#endif
