#pragma once

#include "CoreMinimal.h"
#include "CutfillTerrain.h"

#include "CutfillMetro.generated.h"

/** A sample. Place it in a lit level and press Play: you stand on a platform of the `metro` preset, among its trains, doors, signals and turnouts. */
UCLASS()
class CUTFILL_API ACutfillMetro : public ACutfillTerrain
{
	GENERATED_BODY()

public:
	ACutfillMetro();

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "cutfill")
	TObjectPtr<UCutfillRailway> Railway;

	virtual void Tick(float DeltaSeconds) override;

private:
	bool bHasWalker = false;
};
