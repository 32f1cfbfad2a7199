#include "CutfillRecipeFactory.h"

#include "CutfillRecipe.h"
#include "Misc/Paths.h"
#include "Modules/ModuleManager.h"

IMPLEMENT_MODULE(FDefaultModuleImpl, CutfillEditor)

UCutfillRecipeFactory::UCutfillRecipeFactory()
{
	SupportedClass = UCutfillRecipe::StaticClass();
	bEditorImport = true;
	Formats.Add(TEXT("cutfill;cutfill recipe"));
}

// A faulty recipe is an asset too, with the fault in its Messages.
UObject* UCutfillRecipeFactory::FactoryCreateFile(UClass*, UObject* InParent, FName InName, EObjectFlags Flags, const FString& Filename, const TCHAR*, FFeedbackContext*, bool&)
{
	UCutfillRecipe* Recipe = NewObject<UCutfillRecipe>(InParent, InName, Flags);
	return Recipe->ReadFile(FPaths::ConvertRelativePathToFull(Filename)) ? Recipe : nullptr;
}

bool UCutfillRecipeFactory::CanReimport(UObject* Obj, TArray<FString>& OutFilenames)
{
	const UCutfillRecipe* Recipe = Cast<UCutfillRecipe>(Obj);
	if (Recipe) OutFilenames.Add(Recipe->SourceFile);
	return Recipe != nullptr;
}

void UCutfillRecipeFactory::SetReimportPaths(UObject* Obj, const TArray<FString>& NewReimportPaths)
{
	UCutfillRecipe* Recipe = Cast<UCutfillRecipe>(Obj);
	if (Recipe && NewReimportPaths.Num() > 0) Recipe->SourceFile = NewReimportPaths[0];
}

EReimportResult::Type UCutfillRecipeFactory::Reimport(UObject* Obj)
{
	UCutfillRecipe* Recipe = Cast<UCutfillRecipe>(Obj);
	if (!Recipe || !Recipe->ReadFile(FString(Recipe->SourceFile))) return EReimportResult::Failed;
	Recipe->MarkPackageDirty();
	return EReimportResult::Succeeded;
}
