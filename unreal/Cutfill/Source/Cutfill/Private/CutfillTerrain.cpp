#include "CutfillTerrain.h"

#include "Components/SplineComponent.h"
#include "Core/CutfillLoad.h"
#include "CutfillBlueprintLibrary.h"
#include "CutfillGlue.h"
#include "CutfillRailway.h"
#include "CutfillTiles.h"
#include "CutfillWorld.h"
#include "Engine/StaticMesh.h"
#include "Engine/World.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "Materials/MaterialInterface.h"
#include "Net/UnrealNetwork.h"
#include "UObject/ConstructorHelpers.h"

static_assert(static_cast<uint32>(ECutfillMaterial::Asphalt) == CUTFILL_MATERIAL_ASPHALT, "the two lists have one order");

// A world that is being made. It lives until its task has ended.
struct FCutfillLoading
{
	~FCutfillLoading()
	{
		if (!Task.IsValid() || Task.IsCompleted()) return;
		static_cast<void>(Budget.cancel());
		Task.Wait();
	}

	void Run()
	{
		Assets = CutfillGlue::AssetsOf(Grids);
		World = Assets ? cutfill::unreal::load_world(Json, Seed, Warnings, *Assets, &Budget) : Assets.error();
	}

	std::string Json, Warnings;
	int64 Seed = 0;
	TArray<FCutfillBytes> Grids;
	cutfill::Budget Budget;
	cutfill::Result<cutfill::Assets> Assets = cutfill::Assets();
	cutfill::Result<cutfill::World> World = cutfill::World();
	UE::Tasks::TTask<void> Task;
};

ACutfillTerrain::ACutfillTerrain()
{
	PrimaryActorTick.bCanEverTick = true;
	bReplicates = true;
	bAlwaysRelevant = true;
#if WITH_EDITORONLY_DATA
	// World Partition would otherwise unload it, and all its tiles, once the player is far from the actor itself.
	bIsSpatiallyLoaded = false;
#endif
	Recipe = CutfillGlue::ToString(cutfill::unreal::SAMPLE_RECIPE);
	SetRootComponent(CreateDefaultSubobject<USceneComponent>(TEXT("Root")));
	Spline = CreateDefaultSubobject<USplineComponent>(TEXT("Spline"));
	Spline->SetupAttachment(GetRootComponent());
	static ConstructorHelpers::FObjectFinder<UMaterialInterface> Found(TEXT("/Engine/EngineDebugMaterials/VertexColorMaterial.VertexColorMaterial"));
	PlainMaterial = Found.Object;
}

void ACutfillTerrain::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(ACutfillTerrain, Changes);
}

void ACutfillTerrain::PostActorCreated()
{
	Super::PostActorCreated();
#if WITH_EDITOR
	// The editor also makes transient actors, for thumbnails and while one is dragged in.
	if (IsInPlay() || HasAnyFlags(RF_Transient)) return;
	bLoadInBackground = true;
	FillMaterials();
#endif
}

void ACutfillTerrain::BeginPlay()
{
	// First, so that a Blueprint's own BeginPlay has the land.
	Load(bLoadInBackground);
	Super::BeginPlay();
}

void ACutfillTerrain::EndPlay(const EEndPlayReason::Type Reason)
{
	Stop();
	Super::EndPlay(Reason);
}

void ACutfillTerrain::Destroyed()
{
	Stop();
	// The editor may undo the deletion.
	ShownRevision = -1;
	Super::Destroyed();
}

// The components are being collected too, and are not to be touched.
void ACutfillTerrain::BeginDestroy()
{
	if (Tiles.IsValid()) Tiles->Shown.clear();
	Stop();
	Super::BeginDestroy();
}

#if WITH_EDITOR
void ACutfillTerrain::PostEditChangeProperty(FPropertyChangedEvent& Event)
{
	ShownRevision = -1;
	Super::PostEditChangeProperty(Event);
}
#endif

bool ACutfillTerrain::IsInPlay() const
{
	return GetWorld() && GetWorld()->IsGameWorld();
}

bool ACutfillTerrain::Rebuild()
{
	if (HasAuthority()) Changes.Reset();
	return Load(bLoadInBackground);
}

TArray<FCutfillBytes> ACutfillTerrain::AllGrids() const
{
	TArray<FCutfillBytes> All = RecipeAsset ? RecipeAsset->Grids : TArray<FCutfillBytes>();
	All.Add({Grid});
	return All;
}

bool ACutfillTerrain::Load(bool bInBackground)
{
	Stop();
	Land = nullptr;
	Refusal = FString();
	ChangesApplied = 0;
	Loading = MakePimpl<FCutfillLoading>();
	Loading->Json = CutfillGlue::ToUtf8(RecipeAsset ? RecipeAsset->Json : Recipe);
	Loading->Seed = Seed;
	Loading->Grids = AllGrids();
	if (auto Budget = cutfill::Budget::of()) Loading->Budget = MoveTemp(*Budget);
	if (!bInBackground)
	{
		Loading->Run();
		return Begin();
	}
	Loading->Task = UE::Tasks::Launch(UE_SOURCE_LOCATION, [Own = Loading.Get()] { Own->Run(); }, UE::Tasks::ETaskPriority::BackgroundNormal);
	return true;
}

bool ACutfillTerrain::Begin()
{
	using namespace CutfillGlue;
	const TPimplPtr<FCutfillLoading> Loaded = MoveTemp(Loading);
	const cutfill::unreal::Rings Rings{Cells, Step / cutfill::unreal::CENTIMETRES, Levels, Depth};
	const cutfill::Result<> Sound = Loaded->World ? Rings.validate() : Loaded->World.error();
	Refusal = ToString(Sound.error().message);
	if (!Succeeded(Sound)) return false;
	UE_CLOG(!Loaded->Warnings.empty(), LogCutfill, Warning, TEXT("%s"), *ToString(Loaded->Warnings));

	Land = NewObject<UCutfillWorld>();
	Land->Native = MakeShared<cutfill::World>(MoveTemp(*Loaded->World));
	Land->Assets = MakeShared<cutfill::Assets>(MoveTemp(*Loaded->Assets));
	if (const auto Local = Land->Native->local_origin()) Home = FVector2D(Local->x, Local->z);
	Land->Origin = OriginInLevel();
	if (bStream) Tiles = MakePimpl<FCutfillTiles>(*this, Rings, Style());
	if (!IsInPlay()) return true;

	Spline->ClearSplinePoints();
	const bool bHasRoute = !SplineRoute.IsEmpty() || UCutfillBlueprintLibrary::GetRouteNames(Land).Num() > 0;
	const bool bHasSpline = !bHasRoute || UCutfillBlueprintLibrary::BuildRouteSpline(Land, SplineRoute, Spline);
	LaySplines();
	if (UCutfillRailway* Railway = FindComponentByClass<UCutfillRailway>()) Railway->Begin(*this);
	OnLoaded.Broadcast();
	return bHasSpline;
}

void ACutfillTerrain::Stop()
{
	Loading.Reset();
	if (Tiles.IsValid()) Tiles->Clear();
	Tiles.Reset();
	BuiltInMeshes.Reset();
	bWasSettled = false;
}

void ACutfillTerrain::LaySplines()
{
	// A network has a hundred kilometres of routes, and 10 m is close enough on any curve that a vehicle takes.
	constexpr double Spacing = 1000;
	for (const auto& Old : RouteSplines) Old.Value->DestroyComponent();
	RouteSplines.Reset();
	if (!bSplineEveryRoute) return;
	for (const FString& Name : UCutfillBlueprintLibrary::GetRouteNames(Land))
	{
		USplineComponent* Own = NewObject<USplineComponent>(this, NAME_None, RF_Transient);
		Own->SetupAttachment(GetRootComponent());
		Own->RegisterComponent();
		UCutfillBlueprintLibrary::BuildRouteSpline(Land, Name, Own, Spacing);
		RouteSplines.Add(Name, Own);
	}
}

cutfill::unreal::TileStyle ACutfillTerrain::Style() const
{
	cutfill::unreal::TileStyle Own;
	Own.scatter_levels = ScatterLevels;
	Own.collision_levels = CollisionLevels;
	Own.is_drawn = !IsInPlay() || !(bCollisionOnly || GetNetMode() == NM_DedicatedServer);
	Own.has_movers = IsInPlay() && FindComponentByClass<UCutfillRailway>() != nullptr;
	Own.instances_built_in = LitMaterial && MaterialFor(ECutfillMaterial::Plain) == LitMaterial.Get();
	for (const auto& Model : Models)
	{
		if (Model.Value) Own.own_models.insert(CutfillGlue::ToUtf8(Model.Key));
	}
	Own.is_lit = LitMaterial != nullptr;
	for (const auto& Material : Materials)
	{
		if (Material.Value) Own.own_materials.insert(static_cast<cutfill_material>(Material.Key));
	}
	return Own;
}

UMaterialInterface* ACutfillTerrain::MaterialFor(ECutfillMaterial Kind) const
{
	UMaterialInterface* Own = Materials.FindRef(Kind);
	return Own ? Own : LitMaterial ? LitMaterial.Get() : PlainMaterial.Get();
}

AActor* ACutfillTerrain::SpawnSite(const cutfill::unreal::Site& Site, bool bTransient)
{
	TSubclassOf<AActor> Class = Sites.FindRef(CutfillGlue::ToString(Site.name));
	if (!Class) Class = Sites.FindRef(CutfillGlue::ToString(Site.name.substr(0, Site.name.rfind('-'))));
	// One that replicates comes from the server.
	if (!Class || (Class.GetDefaultObject()->GetIsReplicated() && !HasAuthority())) return nullptr;
	FActorSpawnParameters Parameters;
	Parameters.SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
	if (bTransient) Parameters.ObjectFlags = RF_Transient | RF_DuplicateTransient;
	return GetWorld()->SpawnActor<AActor>(Class, FTransform(FRotator(0, Site.yaw, 0), Land->Origin + CutfillGlue::ToVector(Site.position)), Parameters);
}

bool ACutfillTerrain::ApplyChange(const TArray<uint8>& Change, FString& Error)
{
	if (bReplicateChanges && !HasAuthority())
	{
		Error = TEXT("the change: only the server may apply one, as Replicate Changes is on");
		return false;
	}
	if (!Follow(Change, Error)) return false;
	if (!bReplicateChanges) return true;
	Changes.Add({Change});
	ChangesApplied++;
	return true;
}

bool ACutfillTerrain::Follow(const TArray<uint8>& Change, FString& Error)
{
	UCutfillWorld* Changed = UCutfillBlueprintLibrary::ChangeCutfillWorld(Land, Change, {}, Error);
	UCutfillRailway* Railway = FindComponentByClass<UCutfillRailway>();
	if (!Changed || (Railway && !Railway->Follow(*Changed, Error))) return false;
	Land = Changed;
	const auto Areas = Land->Native->changed_areas();
	if (Tiles.IsValid() && CutfillGlue::Succeeded(Areas)) Tiles->Streamer.outdate(*Areas);
	if (bSplineEveryRoute) LaySplines();
	return true;
}

double ACutfillTerrain::GetProgress() const
{
	if (!Loading.IsValid()) return Land ? 1 : 0;
	const auto Progress = Loading->Budget.progress();
	return Progress ? Progress->share : 0;
}

bool ACutfillTerrain::IsSettled() const
{
	return Tiles.IsValid() && Tiles->IsSettled();
}

bool ACutfillTerrain::HasGround(FVector Location) const
{
	if (!Tiles.IsValid()) return false;
	const cutfill::Vec3 At = CutfillGlue::InWorld(Land, Location);
	const auto Index = [this](double Metres) { return static_cast<int32>(FMath::Clamp(std::floor(Metres / Tiles->Rings.width()), -2e9, 2e9)); };
	const auto Found = Tiles->Shown.find({Index(At[0]), Index(At[2])});
	return Found != Tiles->Shown.end() && Found->second.bHasCollision;
}

FVector ACutfillTerrain::OriginInLevel() const
{
	const FVector2D Here = WorldOrigin.X == 0 && WorldOrigin.Y == 0 ? Home : WorldOrigin;
	return GetActorLocation() - FVector(Here.X, Here.Y, 0) * cutfill::unreal::CENTIMETRES;
}

void ACutfillTerrain::FindPlaces()
{
	Places.clear();
	const auto Add = [this](const FVector& Location)
	{
		const cutfill::Vec3 At = CutfillGlue::InWorld(Land, Location);
		Places.push_back({At[0], At[2]});
	};
	if (!IsInPlay())
	{
		// While no viewport draws, there is no place, and the tiles stay where they are.
		for (const FVector& View : GetWorld()->ViewLocationsRenderedLastFrame) Add(View);
		return;
	}
	if (IsValid(Target)) Add(Target->GetActorLocation());
	for (const AActor* Focus : Foci)
	{
		if (IsValid(Focus)) Add(Focus->GetActorLocation());
	}
	// A server has every player's controller, and a client has only its own.
	for (FConstPlayerControllerIterator Player = GetWorld()->GetPlayerControllerIterator(); Player; ++Player)
	{
		if (!Player->IsValid()) continue;
		if (const APawn* Pawn = (*Player)->GetPawn()) Add(Pawn->GetActorLocation());
		if (IsValid(Target) || !(*Player)->IsLocalController()) continue;
		FVector Location = GetActorLocation();
		FRotator Rotation;
		(*Player)->GetPlayerViewPoint(Location, Rotation);
		Add(Location);
	}
	if (Places.empty()) Add(GetActorLocation());
}

void ACutfillTerrain::Tick(float DeltaSeconds)
{
	const int32 Revision = RecipeAsset ? RecipeAsset->Revision : 0;
	// A Blueprint's own Tick is for play.
	if (IsInPlay()) Super::Tick(DeltaSeconds);
	else if (ShownRevision != Revision && bShowInEditor && !HasAnyFlags(RF_Transient)) Load(true);
	else if (ShownRevision != Revision) Stop();
	ShownRevision = Revision;
	if (Loading.IsValid() && Loading->Task.IsCompleted()) Begin();
	if (!Land) return;

	FString Error;
	while (ChangesApplied < Changes.Num()) Follow(Changes[ChangesApplied++].Bytes, Error);
	const FVector Shift = OriginInLevel() - Land->Origin;
	Land->Origin = OriginInLevel();
	if (!Tiles.IsValid()) return;
	if (!Shift.IsNearlyZero()) Tiles->Shift(Shift);
	FindPlaces();
	Tiles->Tick(Places, IsInPlay());

	const bool bIsNews = IsSettled() && !bWasSettled;
	bWasSettled = IsSettled();
	// Last, as a listener may rebuild.
	if (bIsNews && IsInPlay()) OnSettled.Broadcast();
}
