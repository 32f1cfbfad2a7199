#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"

THIRD_PARTY_INCLUDES_START
#include "cutfill.hpp"
THIRD_PARTY_INCLUDES_END

#include "CutfillWorld.generated.h"

/** The land and the routes of one recipe and seed. */
UCLASS(BlueprintType)
class CUTFILL_API UCutfillWorld : public UObject
{
	GENERATED_BODY()

public:
	/** It never changes, so a task may keep a copy of this pointer and use it on any thread. */
	TSharedPtr<const cutfill::World> Native;

	/** The rasters that its recipe and its changes may name. */
	TSharedPtr<const cutfill::Assets> Assets;

	/** Where the world's origin lies in the level. */
	UPROPERTY(BlueprintReadWrite, Category = "cutfill")
	FVector Origin = FVector::ZeroVector;
};
