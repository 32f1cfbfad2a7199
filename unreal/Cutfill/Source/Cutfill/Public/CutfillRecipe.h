#pragma once

#include "CoreMinimal.h"
#include "Engine/DataAsset.h"

#include "CutfillRecipe.generated.h"

/** A grid's file, or a change. Unreal has no arrays of arrays. */
USTRUCT(BlueprintType)
struct FCutfillBytes
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadWrite, Category = "cutfill")
	TArray<uint8> Bytes;
};

/** A recipe with the grids that it names. Drop a .cutfill file into the Content Browser to make one. */
UCLASS(BlueprintType)
class CUTFILL_API UCutfillRecipe : public UDataAsset
{
	GENERATED_BODY()

public:
	/** The recipe's JSON, or a preset's name. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "cutfill", meta = (MultiLine = true))
	FString Json;

	/** The key that is wrong and the cause, or else the warnings. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "cutfill", meta = (MultiLine = true))
	FString Messages;

	UPROPERTY(BlueprintReadOnly, Category = "cutfill")
	TArray<FCutfillBytes> Grids;

	/** The file that it was read from. */
	UPROPERTY(VisibleAnywhere, Category = "cutfill")
	FString SourceFile;

	/** Reads a recipe's file, and the .grid files beside it. It gives false if the file cannot be read. */
	UFUNCTION(BlueprintCallable, Category = "cutfill")
	bool ReadFile(const FString& Path);

	/** Fills Messages, and has the terrains that show it in the editor rebuilt. It gives false if the recipe is refused. */
	UFUNCTION(BlueprintCallable, Category = "cutfill")
	bool Check();

	/** It goes up with each Check. */
	int32 Revision = 0;

#if WITH_EDITOR
	virtual void PostEditChangeProperty(FPropertyChangedEvent& Event) override;
#endif
};
