// The tiles of one world in the level: their tasks, and their components.

#pragma once

#include "CoreMinimal.h"
#include "Tasks/Task.h"
#include "UObject/WeakObjectPtr.h"
#include "UObject/WeakObjectPtrTemplates.h"

THIRD_PARTY_INCLUDES_START
#include "Core/CutfillTile.h"
THIRD_PARTY_INCLUDES_END

class AActor;
class ACutfillTerrain;
class UPrimitiveComponent;
class UStaticMesh;

// The terrain owns the components, which keeps them from being collected.
struct FCutfillTileView
{
	using FComponents = TArray<TWeakObjectPtr<UPrimitiveComponent>>;

	struct FMoving
	{
		cutfill::unreal::Mover Mover;
		TWeakObjectPtr<UPrimitiveComponent> Component, Red, Green;
		// The user's meshes face X, and the built-in ones do not.
		bool bFacesX = false;
	};

	cutfill::Vec3 Corner{};
	FComponents Ground, Looks, Solids;
	// The solids of the tile before, which stay until the new ones are cooked.
	FComponents OldSolids;
	std::vector<FMoving> Moving;
	TArray<TWeakObjectPtr<AActor>> Sites;
	bool bIsCooking = false;
	bool bHasCollision = false;
};

struct FCutfillTiles
{
	FCutfillTiles(ACutfillTerrain& InOwner, const cutfill::unreal::Rings& Valid, const cutfill::unreal::TileStyle& InStyle);

	// Shows at most one tile from a task, and starts more. With bSecure, the ground under each focus has collision when it returns.
	void Tick(const std::vector<cutfill::Vec2>& Foci, bool bSecure);

	// It waits, so that no task runs the plugin's code after it is unloaded.
	void Clear();

	// Moves everything, after the world's origin has moved in the level.
	void Shift(const FVector& By);

	bool IsSettled() const { return Streamer.is_settled() && Cooking.empty(); }

	cutfill::unreal::Rings Rings;
	cutfill::unreal::TileStyle Style;
	cutfill::unreal::Streamer Streamer;
	std::map<cutfill::unreal::TileKey, FCutfillTileView> Shown;

private:
	struct FJob
	{
		cutfill::unreal::TileSpec Spec;
		UE::Tasks::TTask<cutfill::Result<cutfill::unreal::Tile>> Task;
	};

	void Secure();
	void StartJobs();
	void Show(const cutfill::unreal::Tile& Tile, bool bCookNow);
	void Remove(const cutfill::unreal::TileKey& Key);
	void FinishCooking();
	void AddInstances(const cutfill::unreal::Tile& Tile, FCutfillTileView& View);
	UStaticMesh* BuiltInMesh(const std::pair<std::string, uint32>& Look);
	void AddMover(const cutfill::unreal::Mover& Mover, FCutfillTileView& View);
	void AddSites(const cutfill::unreal::Tile& Tile, FCutfillTileView& View);
	UPrimitiveComponent* AddSection(const cutfill::unreal::Section& Section, const FCutfillTileView& View, bool bMoves, bool bCookNow);
	void Register(UPrimitiveComponent& Component, const FCutfillTileView& View, bool bSolid, bool bMoves);

	ACutfillTerrain& Owner;
	TArray<FJob> Jobs;
	std::map<std::pair<std::string, uint32>, UStaticMesh*> BuiltIn;
	std::set<cutfill::unreal::TileKey> Cooking, Failed;
};
