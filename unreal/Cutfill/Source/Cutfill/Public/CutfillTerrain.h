#pragma once

#include "CoreMinimal.h"
#include "CutfillRecipe.h"
#include "GameFramework/Actor.h"
#include "Templates/PimplPtr.h"

#include <array>
#include <vector>

#include "CutfillTerrain.generated.h"

class UCutfillRailway;
class UCutfillWorld;
class UMaterialInterface;
class USplineComponent;
class UStaticMesh;
struct FCutfillLoading;
struct FCutfillTiles;

namespace cutfill::unreal
{
struct Site;
struct TileStyle;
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

/** Where a bake lies in the world, so that what is sculpted on it can be brought back. */
USTRUCT()
struct FCutfillBaked
{
	GENERATED_BODY()

	UPROPERTY()
	TSoftObjectPtr<AActor> Landscape;

	/** The column and the row of its first component, and how many it has along a side. */
	UPROPERTY()
	FIntVector Plot = FIntVector(0, 0, 0);

	/** In metres: its step, and the heights that its lowest and highest samples stand for. */
	UPROPERTY()
	FVector StepAndRange = FVector::ZeroVector;
};

/**
 * Streams mesh tiles with collision around the players, in play and in the editor, and lays splines along routes.
 * Place it anywhere, but do not turn or scale it.
 */
UCLASS()
class CUTFILL_API ACutfillTerrain : public AActor
{
	GENERATED_BODY()

public:
	ACutfillTerrain();

	/** It takes the place of Recipe, and brings its grids. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill")
	TObjectPtr<UCutfillRecipe> RecipeAsset;

	/** A recipe's JSON, or a preset's name. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill", meta = (MultiLine = true))
	FString Recipe;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill", meta = (ClampMin = "0", ClampMax = "4294967295"))
	int64 Seed = 0;

	/** Tiles are kept around this. They are always kept around every player that this machine controls or serves. */
	UPROPERTY(EditInstanceOnly, BlueprintReadWrite, Category = "cutfill")
	TObjectPtr<AActor> Target;

	/** More actors that need ground, such as those that an AI drives. Change it at any time. */
	UPROPERTY(EditInstanceOnly, BlueprintReadWrite, Category = "cutfill")
	TArray<TObjectPtr<AActor>> Foci;

	/** The world's x and z at this actor, in metres. At 0, 0, a recipe that lies far out gives its middle. Change it at any time. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill")
	FVector2D WorldOrigin = FVector2D(0, 0);

	/** Whether the world is made by a task. Land is then None until OnLoaded. It is on for an actor that is placed in the editor. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill")
	bool bLoadInBackground = false;

	/** Whether the server's Apply Change reaches every client, those that join late too. Clients must then not call it themselves. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill")
	bool bReplicateChanges = false;

	/** Whether nothing is drawn. A dedicated server does so anyway. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill")
	bool bCollisionOnly = false;

	/** Whether the land shows about the editor's viewports. */
	UPROPERTY(EditAnywhere, Category = "cutfill")
	bool bShowInEditor = true;

	/** Whether it streams in play. A bake switches this off. Land is there either way. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill")
	bool bStream = true;

	/** Whether every route gets a spline, in RouteSplines. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill")
	bool bSplineEveryRoute = false;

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

	/** For the kinds that Materials leaves out. It shows vertex colours, and allows instancing. The editor makes one when the actor is placed. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill|Look")
	TObjectPtr<UMaterialInterface> LitMaterial;

	/** Your own actors for sites, by a site's name such as "towns-3", or by its layer's such as "towns". A site's length is along X. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill|Look")
	TMap<FString, TSubclassOf<AActor>> Sites;

	/** Your own meshes, which face X, by the recipe's names such as "cedar". The others are built in. */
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

	/** By the routes' names. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "cutfill")
	TMap<FString, TObjectPtr<USplineComponent>> RouteSplines;

	/** Why there is no Land: the key that is wrong, and the cause. */
	UPROPERTY(Transient, VisibleAnywhere, BlueprintReadOnly, Category = "cutfill")
	FString Refusal;

	/** How many of a Landscape's components lie along the side of a bake. Each is 126 steps wide. */
	UPROPERTY(EditAnywhere, Category = "cutfill|Bake", meta = (ClampMin = "1", ClampMax = "32"))
	int32 BakeComponents = 8;

	/** Land has been made. From this frame on, the ground under every player has collision. */
	UPROPERTY(BlueprintAssignable, Category = "cutfill")
	FCutfillSettled OnLoaded;

	/** Every tile in reach is there, with its collision. */
	UPROPERTY(BlueprintAssignable, Category = "cutfill")
	FCutfillSettled OnSettled;

	/** Starts anew, after a change to the recipe, the seed or the tiles' settings. */
	UFUNCTION(BlueprintCallable, Category = "cutfill")
	bool Rebuild();

	/** Moves Land on by a change, and builds the tiles again that differ. One that is refused changes nothing. */
	UFUNCTION(BlueprintCallable, Category = "cutfill")
	bool ApplyChange(const TArray<uint8>& Change, FString& Error);

	/** How far the making of the world has come, from 0 to 1. */
	UFUNCTION(BlueprintPure, Category = "cutfill")
	double GetProgress() const;

	UFUNCTION(BlueprintPure, Category = "cutfill")
	bool IsSettled() const;

	/** Whether the ground above or below a location has its collision. */
	UFUNCTION(BlueprintPure, Category = "cutfill")
	bool HasGround(FVector Location) const;

#if WITH_EDITOR
	/** Makes a Landscape about the viewport's camera, with layers and holes, and an actor with the track, the water and the foliage. */
	UFUNCTION(CallInEditor, Category = "cutfill|Bake")
	void BakeLandscape();

	/** Makes a new recipe asset with what was sculpted on the last bake as a patch, and takes it as RecipeAsset. */
	UFUNCTION(CallInEditor, Category = "cutfill|Bake")
	void BringBackSculpting();

	virtual void PostEditChangeProperty(FPropertyChangedEvent& Event) override;
	virtual bool CanChangeIsSpatiallyLoadedFlag() const override { return false; }
#endif

	virtual void Tick(float DeltaSeconds) override;
	virtual bool ShouldTickIfViewportsOnly() const override { return true; }
	virtual void PostActorCreated() override;
	virtual void Destroyed() override;
	virtual void BeginDestroy() override;
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

protected:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type Reason) override;

private:
	friend FCutfillTiles;
	friend UCutfillRailway;

	bool IsInPlay() const;
	bool Load(bool bInBackground);
	bool Begin();
	void Stop();
	void LaySplines();
	bool Follow(const TArray<uint8>& Change, FString& Error);
	void FindPlaces();
	FVector OriginInLevel() const;
	TArray<FCutfillBytes> AllGrids() const;
	cutfill::unreal::TileStyle Style() const;
	UMaterialInterface* MaterialFor(ECutfillMaterial Kind) const;
	AActor* SpawnSite(const cutfill::unreal::Site& Site, bool bTransient);

#if WITH_EDITOR
	void FillMaterials();
#endif

	/** It shows vertex colours. As a property, it is cooked. */
	UPROPERTY()
	TObjectPtr<UMaterialInterface> PlainMaterial;

	/** Kept here so that they are not collected. */
	UPROPERTY(Transient, DuplicateTransient)
	TArray<TObjectPtr<UStaticMesh>> BuiltInMeshes;

	/** What the server has applied, in order. */
	UPROPERTY(Transient, Replicated)
	TArray<FCutfillBytes> Changes;

	UPROPERTY()
	FCutfillBaked Baked;

	TPimplPtr<FCutfillLoading> Loading;
	TPimplPtr<FCutfillTiles> Tiles;
	std::vector<std::array<double, 2>> Places;
	FVector2D Home = FVector2D(0, 0);
	int32 ChangesApplied = 0;
	/** That of the recipe asset which the editor shows, or -1 if it is to be shown anew. */
	int32 ShownRevision = -1;
	bool bWasSettled = false;
};
