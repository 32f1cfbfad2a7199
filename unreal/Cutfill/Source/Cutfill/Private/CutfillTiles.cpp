#include "CutfillTiles.h"

#include "AI/NavigationSystemBase.h"
#include "Components/HierarchicalInstancedStaticMeshComponent.h"
#include "Components/StaticMeshComponent.h"
#include "CutfillGlue.h"
#include "CutfillSection.h"
#include "CutfillTerrain.h"
#include "CutfillWorld.h"
#include "Engine/StaticMesh.h"
#include "Engine/World.h"
#include "Materials/MaterialInterface.h"
#include "MeshDescription.h"
#include "ProceduralMeshConversion.h"

namespace
{
// Neither saved with a level, nor copied into Play In Editor.
constexpr EObjectFlags TileFlags = RF_Transient | RF_DuplicateTransient | RF_TextExportTransient;

void DestroyAll(FCutfillTileView::FComponents& Components)
{
	for (const TWeakObjectPtr<UPrimitiveComponent>& Component : Components)
	{
		if (Component.IsValid()) Component->DestroyComponent();
	}
	Components.Reset();
}
}

// Levels without collision are only for looking at.
static cutfill::unreal::Rings RingsFor(cutfill::unreal::Rings Rings, const cutfill::unreal::TileStyle& Style)
{
	if (!Style.is_drawn) Rings.levels = FMath::Clamp(Style.collision_levels, 1, Rings.levels);
	return Rings;
}

FCutfillTiles::FCutfillTiles(ACutfillTerrain& InOwner, const cutfill::unreal::Rings& Valid, const cutfill::unreal::TileStyle& InStyle)
	: Rings(Valid), Style(InStyle), Streamer(RingsFor(Valid, InStyle), InStyle.is_drawn), Owner(InOwner)
{
}

void FCutfillTiles::Tick(const std::vector<cutfill::Vec2>& Foci, bool bSecure)
{
	for (const cutfill::unreal::TileKey& Key : Streamer.move_to(Foci)) Remove(Key);

	// One a frame, so that no frame has much to do. One that has failed is not tried again.
	const int32 Done = Jobs.IndexOfByPredicate([](const FJob& Job) { return Job.Task.IsCompleted(); });
	if (Done != INDEX_NONE)
	{
		const auto& Built = Jobs[Done].Task.GetResult();
		if (Streamer.finish(Jobs[Done].Spec) && CutfillGlue::Succeeded(Built)) Show(*Built, false);
		Jobs.RemoveAt(Done);
	}
	FinishCooking();
	if (bSecure && Style.collision_levels > 0) Secure();
	StartJobs();
}

void FCutfillTiles::Clear()
{
	for (FJob& Job : Jobs) Job.Task.Wait();
	Jobs.Reset();
	while (!Shown.empty()) Remove(cutfill::unreal::TileKey(Shown.begin()->first));
}

void FCutfillTiles::Shift(const FVector& By)
{
	for (auto& Entry : Shown)
	{
		FCutfillTileView& View = Entry.second;
		for (FCutfillTileView::FComponents* List : {&View.Ground, &View.Looks, &View.Solids, &View.OldSolids})
		{
			for (const TWeakObjectPtr<UPrimitiveComponent>& Component : *List)
			{
				if (!Component.IsValid()) continue;
				// A static component can be moved only while it is not registered.
				Component->UnregisterComponent();
				Component->SetWorldLocation(Owner.Land->Origin + CutfillGlue::ToVector(View.Corner));
				Component->RegisterComponent();
			}
		}
		for (const TWeakObjectPtr<AActor>& Site : View.Sites)
		{
			if (Site.IsValid()) Site->AddActorWorldOffset(By);
		}
	}
}

// It has work to do only after a jump, or if a focus outruns the tasks.
void FCutfillTiles::Secure()
{
	for (const cutfill::unreal::TileKey& Key : Streamer.underfoot())
	{
		const auto Found = Shown.find(Key);
		if ((Found != Shown.end() && Found->second.bHasCollision) || Failed.count(Key) != 0) continue;
		const auto Built = cutfill::unreal::build_tile(*Owner.Land->Native, Rings, Style, Streamer.take_now(Key));
		if (CutfillGlue::Succeeded(Built)) Show(*Built, true);
		else Failed.insert(Key);
	}
}

void FCutfillTiles::StartJobs()
{
	while (Jobs.Num() < FMath::Max(1, Owner.MaxTasks))
	{
		const std::optional<cutfill::unreal::TileSpec> Next = Streamer.start_next();
		if (!Next) break;
		auto Build = [Native = Owner.Land->Native, OwnRings = Rings, OwnStyle = Style, Spec = *Next]
		{
			return cutfill::unreal::build_tile(*Native, OwnRings, OwnStyle, Spec);
		};
		Jobs.Add({*Next, UE::Tasks::Launch(UE_SOURCE_LOCATION, MoveTemp(Build), UE::Tasks::ETaskPriority::BackgroundNormal)});
	}
}

void FCutfillTiles::Show(const cutfill::unreal::Tile& Tile, bool bCookNow)
{
	const bool bIsNew = Shown.count(Tile.spec.key) == 0;
	FCutfillTileView& View = Shown[Tile.spec.key];
	View.Corner = Tile.corner;
	DestroyAll(View.Ground);
	if (!Tile.spec.is_seam_only)
	{
		DestroyAll(View.Looks);
		View.Moving.clear();
		// Solids that were never cooked have held nobody up.
		if (View.bIsCooking) DestroyAll(View.Solids);
		for (const TWeakObjectPtr<UPrimitiveComponent>& Solid : View.Solids)
		{
			if (Solid.IsValid()) Solid->SetVisibility(false);
		}
		View.OldSolids.Append(View.Solids);
		View.Solids.Reset();
	}

	// A component each, as every new section of one cooks all of its collision again.
	for (const cutfill::unreal::Section& Section : Tile.sections)
	{
		const bool bIsGround = Section.mesh.material == CUTFILL_MATERIAL_GROUND;
		(Section.is_solid ? View.Solids : bIsGround ? View.Ground : View.Looks).Add(AddSection(Section, View, false, bCookNow));
	}
	if (Tile.spec.is_seam_only) return;
	AddInstances(Tile, View);
	for (const cutfill::unreal::Mover& Mover : Tile.movers) AddMover(Mover, View);
	if (bIsNew) AddSites(Tile, View);
	View.bIsCooking = !bCookNow;
	Cooking.insert(Tile.spec.key);
	FinishCooking();
}

void FCutfillTiles::FinishCooking()
{
	// Only a procedural mesh is cooked here. It has no body until that is done.
	const auto IsRaw = [](const TWeakObjectPtr<UPrimitiveComponent>& Solid)
	{
		UProceduralMeshComponent* Mesh = Cast<UProceduralMeshComponent>(Solid.Get());
		return Mesh && !Mesh->BodyInstance.IsValidBodyInstance();
	};
	for (auto Key = Cooking.begin(); Key != Cooking.end();)
	{
		FCutfillTileView& View = Shown[*Key];
		if (View.bIsCooking && View.Solids.ContainsByPredicate(IsRaw))
		{
			++Key;
			continue;
		}
		DestroyAll(View.OldSolids);
		View.bIsCooking = false;
		View.bHasCollision = View.Solids.Num() > 0;
		// Navigation gathered these when they were registered, which was before they had collision.
		for (const TWeakObjectPtr<UPrimitiveComponent>& Solid : View.Solids)
		{
			if (Solid.IsValid()) FNavigationSystem::UpdateComponentData(*Solid);
		}
		Key = Cooking.erase(Key);
	}
}

void FCutfillTiles::Remove(const cutfill::unreal::TileKey& Key)
{
	FCutfillTileView& View = Shown[Key];
	for (FCutfillTileView::FComponents* List : {&View.Ground, &View.Looks, &View.Solids, &View.OldSolids}) DestroyAll(*List);
	for (const TWeakObjectPtr<AActor>& Site : View.Sites)
	{
		if (Site.IsValid()) Site->Destroy();
	}
	Cooking.erase(Key);
	Shown.erase(Key);
}

// A client that stands on a movable component without a network name ignores the server's corrections. So what is solid is
// static. It is attached to nothing, as a static component cannot hang from the actor's movable root.
void FCutfillTiles::Register(UPrimitiveComponent& Component, const FCutfillTileView& View, bool bSolid, bool bMoves)
{
	Component.SetMobility(bMoves ? EComponentMobility::Movable : EComponentMobility::Static);
	Component.SetCollisionProfileName(bSolid ? TEXT("BlockAll") : TEXT("NoCollision"));
	Component.SetCanEverAffectNavigation(bSolid);
	Component.SetWorldLocation(Owner.Land->Origin + CutfillGlue::ToVector(View.Corner));
	Component.RegisterComponent();
}

UPrimitiveComponent* FCutfillTiles::AddSection(const cutfill::unreal::Section& Section, const FCutfillTileView& View, bool bMoves, bool bCookNow)
{
	UProceduralMeshComponent* Mesh = NewObject<UProceduralMeshComponent>(&Owner, NAME_None, TileFlags);
	Mesh->bUseAsyncCooking = !bCookNow;
	Mesh->SetVisibility(Section.is_drawn);
	// What is only drawn is movable, so that it asks for no baked lighting.
	Register(*Mesh, View, Section.is_solid, bMoves || !Section.is_solid);
	CutfillGlue::CreateSection(*Mesh, Section, Section.is_solid);
	if (Section.is_drawn) Mesh->SetMaterial(0, Owner.MaterialFor(static_cast<ECutfillMaterial>(Section.mesh.material)));
	return Mesh;
}

void FCutfillTiles::AddInstances(const cutfill::unreal::Tile& Tile, FCutfillTileView& View)
{
	// The component takes the mesh's own levels of detail and collision.
	const auto Add = [&](UStaticMesh* Mesh, const TArray<FTransform>& Transforms, bool bSolid)
	{
		UHierarchicalInstancedStaticMeshComponent* Instances = NewObject<UHierarchicalInstancedStaticMeshComponent>(&Owner, NAME_None, TileFlags);
		Instances->SetStaticMesh(Mesh);
		Instances->AddInstances(Transforms, false);
		Register(*Instances, View, bSolid, !bSolid);
		(bSolid ? View.Solids : View.Looks).Add(Instances);
	};
	for (const auto& Group : Tile.instances)
	{
		Add(Owner.Models.FindRef(CutfillGlue::ToString(Group.first)), CutfillGlue::TransformsOf(Group.second, true), Tile.spec.level < Style.collision_levels);
	}
	for (const auto& Group : Tile.built_ins)
	{
		if (UStaticMesh* Mesh = BuiltInMesh(Group.first)) Add(Mesh, CutfillGlue::TransformsOf(Group.second, false), false);
	}
}

// Null for a name that is not built in.
UStaticMesh* FCutfillTiles::BuiltInMesh(const std::pair<std::string, uint32>& Look)
{
	const auto Known = BuiltIn.find(Look);
	if (Known != BuiltIn.end()) return Known->second;
	const cutfill::unreal::Section Model = cutfill::unreal::built_in(Look.first, Look.second, Style);
	if (Model.mesh.indices.empty()) return BuiltIn[Look] = nullptr;

	UMaterialInterface* Material = Owner.MaterialFor(ECutfillMaterial::Plain);
	UProceduralMeshComponent* Source = NewObject<UProceduralMeshComponent>();
	CutfillGlue::CreateSection(*Source, Model, false);
	Source->SetMaterial(0, Material);
	const FMeshDescription Description = BuildMeshDescription(Source);
	Source->DestroyComponent();

	// The description names its one slot after the material.
	FStaticMaterial Slot(Material, Material->GetFName());
	Slot.UVChannelData = FMeshUVChannelInfo(1.0f);
	UStaticMesh* Mesh = NewObject<UStaticMesh>(&Owner, NAME_None, TileFlags);
	Mesh->GetStaticMaterials().Add(Slot);
	UStaticMesh::FBuildMeshDescriptionsParams Parameters;
	Parameters.bFastBuild = true;
	Parameters.bCommitMeshDescription = Parameters.bMarkPackageDirty = false;
	TArray<const FMeshDescription*> Levels;
	Levels.Add(&Description);
	Mesh->BuildFromMeshDescriptions(Levels, Parameters);
	Owner.BuiltInMeshes.Add(Mesh);
	return BuiltIn[Look] = Mesh;
}

void FCutfillTiles::AddMover(const cutfill::unreal::Mover& Mover, FCutfillTileView& View)
{
	const auto Kept = [&View](UPrimitiveComponent* Component)
	{
		View.Looks.Add(Component);
		return Component;
	};
	FCutfillTileView::FMoving Moving{{Mover.kind, Mover.name, Mover.id, Mover.model, Mover.placed, {}}, nullptr, nullptr, nullptr, Mover.look.mesh.indices.empty()};
	if (Moving.bFacesX)
	{
		UStaticMeshComponent* Own = NewObject<UStaticMeshComponent>(&Owner, NAME_None, TileFlags);
		Own->SetStaticMesh(Owner.Models.FindRef(CutfillGlue::ToString(Mover.model)));
		Register(*Own, View, Mover.kind == cutfill::unreal::Mover::Kind::LEAF, true);
		Moving.Component = Kept(Own);
	}
	else
	{
		Moving.Component = Kept(AddSection(Mover.look, View, true, true));
	}
	if (Mover.kind == cutfill::unreal::Mover::Kind::SIGNAL && !Moving.bFacesX)
	{
		Moving.Red = Kept(AddSection(cutfill::unreal::lamp(true), View, true, true));
		Moving.Green = Kept(AddSection(cutfill::unreal::lamp(false), View, true, true));
	}
	View.Moving.push_back(MoveTemp(Moving));
}

void FCutfillTiles::AddSites(const cutfill::unreal::Tile& Tile, FCutfillTileView& View)
{
	for (const cutfill::unreal::Site& Site : Tile.sites)
	{
		if (AActor* Spawned = Owner.SpawnSite(Site, true)) View.Sites.Add(Spawned);
	}
}
