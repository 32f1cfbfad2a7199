#include "CutfillTerrain.h"

#include "Components/InstancedStaticMeshComponent.h"
#include "Components/SplineComponent.h"
#include "Core/CutfillLoad.h"
#include "Core/CutfillTile.h"
#include "CutfillBlueprintLibrary.h"
#include "CutfillGlue.h"
#include "CutfillSection.h"
#include "CutfillWorld.h"
#include "Engine/StaticMesh.h"
#include "Engine/World.h"
#include "GameFramework/PlayerController.h"
#include "Materials/MaterialInterface.h"
#include "Tasks/Task.h"
#include "UObject/ConstructorHelpers.h"

static_assert(static_cast<uint32>(ECutfillMaterial::Asphalt) == CUTFILL_MATERIAL_ASPHALT, "the two lists have one order");

struct FCutfillStreaming
{
	struct FJob
	{
		cutfill::unreal::TileSpec Spec;
		UE::Tasks::TTask<cutfill::Result<cutfill::unreal::Tile>> Task;
	};

	explicit FCutfillStreaming(const cutfill::unreal::Rings& Valid) : Rings(Valid), Streamer(Valid) {}

	void Remove(const cutfill::unreal::TileKey& Key)
	{
		for (const TWeakObjectPtr<USceneComponent>& Component : Shown[Key])
		{
			if (Component.IsValid()) Component->DestroyComponent();
		}
		Shown.erase(Key);
	}

	cutfill::unreal::Rings Rings;
	cutfill::unreal::TileStyle Style;
	cutfill::unreal::Streamer Streamer;
	TArray<FJob> Jobs;
	// The actor owns them, which keeps them from being collected.
	std::map<cutfill::unreal::TileKey, TArray<TWeakObjectPtr<USceneComponent>>> Shown;
	bool bSettled = false;
	bool bEverSettled = false;
};

ACutfillTerrain::ACutfillTerrain()
{
	PrimaryActorTick.bCanEverTick = true;
	Recipe = CutfillGlue::ToString(cutfill::unreal::SAMPLE_RECIPE);
	SetRootComponent(CreateDefaultSubobject<USceneComponent>(TEXT("Root")));
	Spline = CreateDefaultSubobject<USplineComponent>(TEXT("Spline"));
	Spline->SetupAttachment(GetRootComponent());
	static ConstructorHelpers::FObjectFinder<UMaterialInterface> Found(TEXT("/Engine/EngineDebugMaterials/VertexColorMaterial.VertexColorMaterial"));
	PlainMaterial = Found.Object;
}

void ACutfillTerrain::BeginPlay()
{
	// First, so that a Blueprint's own BeginPlay has the land.
	Rebuild();
	Super::BeginPlay();
}

void ACutfillTerrain::EndPlay(const EEndPlayReason::Type Reason)
{
	Stop();
	Super::EndPlay(Reason);
}

bool ACutfillTerrain::Rebuild()
{
	Stop();
	FString Error;
	const cutfill::unreal::Rings Rings{Cells, Step / cutfill::unreal::CENTIMETRES, Levels, Depth};
	Land = CutfillGlue::Succeeded(Rings.validate()) ? UCutfillBlueprintLibrary::CreateCutfillWorldWithGrid(Recipe, Seed, Grid, Error) : nullptr;
	if (!Land) return false;
	Land->Origin = GetActorLocation();

	Streaming = MakePimpl<FCutfillStreaming>(Rings);
	Streaming->Style.scatter_levels = ScatterLevels;
	for (const auto& Model : Models)
	{
		if (Model.Value) Streaming->Style.own_models.insert(CutfillGlue::ToUtf8(Model.Key));
	}
	for (const auto& Material : Materials)
	{
		if (Material.Value) Streaming->Style.own_materials.insert(static_cast<cutfill_material>(Material.Key));
	}
	Spline->ClearSplinePoints();
	const bool bHasRoute = !SplineRoute.IsEmpty() || UCutfillBlueprintLibrary::GetRouteNames(Land).Num() > 0;
	return !bHasRoute || UCutfillBlueprintLibrary::BuildRouteSpline(Land, SplineRoute, Spline);
}

bool ACutfillTerrain::ApplyChange(const TArray<uint8>& Change, FString& Error)
{
	UCutfillWorld* Changed = UCutfillBlueprintLibrary::ChangeCutfillWorld(Land, Change, {}, Error);
	if (!Changed) return false;
	Land = Changed;
	const auto Areas = Land->Native->changed_areas();
	if (Streaming.IsValid() && CutfillGlue::Succeeded(Areas)) Streaming->Streamer.outdate(*Areas);
	return true;
}

// It waits, so that no task runs the plugin's code after it is unloaded.
void ACutfillTerrain::Stop()
{
	if (!Streaming.IsValid()) return;
	for (FCutfillStreaming::FJob& Job : Streaming->Jobs) Job.Task.Wait();
	while (!Streaming->Shown.empty()) Streaming->Remove(cutfill::unreal::TileKey(Streaming->Shown.begin()->first));
	Streaming.Reset();
}

FVector ACutfillTerrain::Focus() const
{
	if (IsValid(Target)) return Target->GetActorLocation();
	FVector Location = GetActorLocation();
	FRotator Rotation;
	if (const APlayerController* Player = GetWorld()->GetFirstPlayerController()) Player->GetPlayerViewPoint(Location, Rotation);
	return Location;
}

void ACutfillTerrain::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	if (!Streaming.IsValid()) return;
	FCutfillStreaming& Own = *Streaming;
	Land->Origin = GetActorLocation();
	const FVector Offset = Focus() - Land->Origin;
	const cutfill::Vec3 At = cutfill::unreal::to_world({Offset.X, Offset.Y, Offset.Z});
	for (const cutfill::unreal::TileKey& Key : Own.Streamer.move_to(At[0], At[2])) Own.Remove(Key);

	// One a frame, so that no frame has much to do. One that has failed is not tried again.
	const int32 Done = Own.Jobs.IndexOfByPredicate([](const FCutfillStreaming::FJob& Job) { return Job.Task.IsCompleted(); });
	if (Done != INDEX_NONE)
	{
		const auto& Built = Own.Jobs[Done].Task.GetResult();
		if (Own.Streamer.finish(Own.Jobs[Done].Spec) && CutfillGlue::Succeeded(Built)) Show(*Built);
		Own.Jobs.RemoveAt(Done);
	}

	while (Own.Jobs.Num() < FMath::Max(1, MaxTasks))
	{
		const std::optional<cutfill::unreal::TileSpec> Next = Own.Streamer.start_next();
		if (!Next) break;
		auto Build = [Native = Land->Native, Rings = Own.Rings, Style = Own.Style, Spec = *Next]
		{
			return cutfill::unreal::build_tile(*Native, Rings, Style, Spec);
		};
		Own.Jobs.Add({*Next, UE::Tasks::Launch(UE_SOURCE_LOCATION, MoveTemp(Build), UE::Tasks::ETaskPriority::BackgroundNormal)});
	}

	const bool bWasSettled = Own.bSettled;
	Own.bSettled = Own.Streamer.is_settled();
	Own.bEverSettled |= Own.bSettled;
	// Last, as a listener may rebuild.
	if (Own.bSettled && !bWasSettled) OnSettled.Broadcast();
}

void ACutfillTerrain::Show(const cutfill::unreal::Tile& Tile)
{
	Streaming->Remove(Tile.spec.key);
	const bool bCollision = Tile.spec.level < CollisionLevels;
	const auto Attach = [this, &Tile](USceneComponent* Component)
	{
		Component->SetupAttachment(GetRootComponent());
		Component->SetRelativeLocation(CutfillGlue::ToVector(Tile.corner));
		Component->RegisterComponent();
		Streaming->Shown[Tile.spec.key].Add(Component);
	};

	// A component each, as every new section of one cooks all of its collision again.
	for (const cutfill::unreal::Section& Section : Tile.sections)
	{
		UProceduralMeshComponent* Mesh = NewObject<UProceduralMeshComponent>(this);
		// Until the first tiles are there, someone may be waiting to stand on them.
		Mesh->bUseAsyncCooking = Streaming->bEverSettled || Tile.spec.level > 0;
		Mesh->SetCollisionProfileName(bCollision && Section.is_solid ? TEXT("BlockAll") : TEXT("NoCollision"));
		Attach(Mesh);
		CutfillGlue::CreateSection(*Mesh, Section, bCollision && Section.is_solid);
		UMaterialInterface* Material = Materials.FindRef(static_cast<ECutfillMaterial>(Section.mesh.material));
		Mesh->SetMaterial(0, Material ? Material : PlainMaterial.Get());
	}

	for (const auto& Group : Tile.instances)
	{
		TArray<FTransform> Transforms;
		for (const cutfill_transform& Placed : Group.second)
		{
			const std::array<double, 4> Turn = cutfill::unreal::facing_x(Placed);
			const FVector Location(Placed.position[0], Placed.position[1], Placed.position[2]);
			Transforms.Add(FTransform(FQuat(Turn[0], Turn[1], Turn[2], Turn[3]), Location, FVector(Placed.scale)));
		}
		UInstancedStaticMeshComponent* Instances = NewObject<UInstancedStaticMeshComponent>(this);
		Instances->SetStaticMesh(Models.FindRef(CutfillGlue::ToString(Group.first)));
		Instances->SetCollisionProfileName(bCollision ? TEXT("BlockAll") : TEXT("NoCollision"));
		Attach(Instances);
		Instances->AddInstances(Transforms, false);
	}
}
