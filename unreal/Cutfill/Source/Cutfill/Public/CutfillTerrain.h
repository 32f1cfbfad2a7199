#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Templates/PimplPtr.h"

#include "CutfillTerrain.generated.h"

class UCutfillWorld;
class UMaterialInterface;
class USplineComponent;
class UStaticMesh;
struct FCutfillStreaming;

namespace cutfill::unreal
{
struct Tile;
}

/** What a part is made of, in the order of the CUTFILL_MATERIAL_ constants. */
UENUM(BlueprintType)
enum class ECutfillMaterial : uint8
{
	Plain,
	Ground,
	Strata,
	Water,
	Gravel,
	Steel,
	Concrete,
	Masonry,
	Asphalt,
};

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FCutfillSettled);

/**
 * Streams mesh tiles with collision around a target during play, and lays a spline along a route.
 * Place it anywhere, but do not turn or scale it.
 */
UCLASS()
class CUTFILL_API ACutfillTerrain : public AActor
{
	GENERATED_BODY()

public:
	ACutfillTerrain();

	/** A recipe's JSON, or a preset's name. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill", meta = (MultiLine = true))
	FString Recipe;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill", meta = (ClampMin = "0", ClampMax = "4294967295"))
	int64 Seed = 0;

	/** Tiles are kept around this. Without it, around the first player's view. */
	UPROPERTY(EditInstanceOnly, BlueprintReadWrite, Category = "cutfill")
	TObjectPtr<AActor> Target;

	/** The route that the spline follows. Empty is the first. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill")
	FString SplineRoute;

	/** Along the side of the finest tiles: a power of two. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill|Tiles")
	int32 Cells = 128;

	/** Centimetres between the finest samples. Keep it under a third of the track's formation. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill|Tiles")
	double Step = 100.0;

	/** Levels of detail. The step doubles at each. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill|Tiles")
	int32 Levels = 4;

	/** How many tiles deep each level's ring is. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill|Tiles")
	int32 Depth = 1;

	/** How many of the finest levels have collision. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill|Tiles")
	int32 CollisionLevels = 2;

	/** How many of the finest levels have trees, rocks and the like. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill|Tiles")
	int32 ScatterLevels = 1;

	/** How many tiles are built at once. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill|Tiles", meta = (ClampMin = "1"))
	int32 MaxTasks = 2;

	/** Meshes have vertex colours, UV 0 in metres, and their four weights in UVs 1 and 2. A kind that is left out shows its colours. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill|Look")
	TMap<ECutfillMaterial, TObjectPtr<UMaterialInterface>> Materials;

	/** Your own meshes, which face X, by the recipe's names such as "cedar". Other built-in models are baked into the finest tiles. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill|Look")
	TMap<FString, TObjectPtr<UStaticMesh>> Models;

	/** The bytes of the .grid file that the recipe names, if it does. */
	UPROPERTY(BlueprintReadWrite, Category = "cutfill")
	TArray<uint8> Grid;

	/** For the function library. It is set when play begins, unless the recipe is refused. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "cutfill")
	TObjectPtr<UCutfillWorld> Land;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "cutfill")
	TObjectPtr<USplineComponent> Spline;

	/** Every tile in reach is there. The finest tiles' collision is ready by then: drop players after the first time. */
	UPROPERTY(BlueprintAssignable, Category = "cutfill")
	FCutfillSettled OnSettled;

	/** Starts anew, after a change to the recipe, the seed or the tiles' settings. */
	UFUNCTION(BlueprintCallable, Category = "cutfill")
	bool Rebuild();

	/** Moves Land on by a change, and builds the tiles again that differ. One that is refused changes nothing. */
	UFUNCTION(BlueprintCallable, Category = "cutfill")
	bool ApplyChange(const TArray<uint8>& Change, FString& Error);

	virtual void Tick(float DeltaSeconds) override;

protected:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type Reason) override;

private:
	void Stop();
	void Show(const cutfill::unreal::Tile& Tile);
	FVector Focus() const;

	/** It shows vertex colours. As a property, it is cooked. */
	UPROPERTY()
	TObjectPtr<UMaterialInterface> PlainMaterial;

	TPimplPtr<FCutfillStreaming> Streaming;
};
