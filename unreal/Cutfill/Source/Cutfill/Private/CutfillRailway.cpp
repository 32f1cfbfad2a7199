#include "CutfillRailway.h"

#include "Components/StaticMeshComponent.h"
#include "Core/CutfillTrains.h"
#include "CutfillGlue.h"
#include "CutfillTerrain.h"
#include "CutfillTiles.h"
#include "Engine/StaticMesh.h"
#include "Engine/World.h"
#include "UObject/ConstructorHelpers.h"

#include <algorithm>

struct FCutfillRunning
{
	cutfill::unreal::Trains State;
	// By the train's id: for each car its body and its two bogies.
	std::map<uint32, TArray<TWeakObjectPtr<AActor>>> Actors;
};

namespace
{
// The engine's cube is 100 cm wide.
void AddBox(USceneComponent& Parent, UStaticMesh* Cube, const FVector& Middle, const FVector& Size)
{
	UStaticMeshComponent* Box = NewObject<UStaticMeshComponent>(Parent.GetOwner());
	Box->SetStaticMesh(Cube);
	Box->SetupAttachment(&Parent);
	Box->SetRelativeTransform(FTransform(FRotator(0, 0, 0), Middle, Size * 0.01));
	Box->RegisterComponent();
}

// A body with two doors on each side.
void AddCar(USceneComponent& Root, UStaticMesh* Cube, double Length)
{
	constexpr double Width = 280, Floor = 110, Height = 260, Leaf = 70;
	AddBox(Root, Cube, FVector(0, 0, Floor + Height / 2), FVector(0.95 * Length, Width, Height));
	for (int32 Index = 0; Index < 8; Index++)
	{
		const double Right = Index & 1 ? 1 : -1, End = Index & 2 ? 1 : -1, Way = Index & 4 ? 1 : -1;
		UCutfillDoor* Door = NewObject<UCutfillDoor>(Root.GetOwner());
		Door->bOnTheRight = Right > 0;
		Door->Slide = FVector(Way * Leaf, 0, 0);
		Door->SetupAttachment(&Root);
		Door->SetRelativeLocation(FVector(End * Length / 4 + Way * Leaf / 2, Right * Width / 2, Floor + 100));
		Door->RegisterComponent();
		AddBox(*Door, Cube, FVector::ZeroVector, FVector(Leaf, 10, 200));
	}
}

void DestroyActors(const TArray<TWeakObjectPtr<AActor>>& Actors)
{
	for (const TWeakObjectPtr<AActor>& Actor : Actors)
	{
		if (Actor.IsValid()) Actor->Destroy();
	}
}
}

UCutfillRailway::UCutfillRailway()
{
	PrimaryComponentTick.bCanEverTick = true;
	static ConstructorHelpers::FObjectFinder<UStaticMesh> Found(TEXT("/Engine/BasicShapes/Cube.Cube"));
	Cube = Found.Object;
}

cutfill::Simulation* UCutfillRailway::Native() const
{
	return Running.IsValid() ? &Running->State.simulation : nullptr;
}

void UCutfillRailway::Begin(ACutfillTerrain& Terrain)
{
	End();
	auto Started = cutfill::unreal::Trains::of(*Terrain.Land->Native, static_cast<uint32>(TicksPerSecond));
	if (!CutfillGlue::Succeeded(Started)) return;
	Running = MakePimpl<FCutfillRunning>();
	Running->State = MoveTemp(*Started);
	// So that a tile's new movers are posed before they are first drawn.
	AddTickPrerequisiteActor(&Terrain);
	for (const FCutfillTrain& Train : Trains) AddTrain(Train);
}

void UCutfillRailway::End()
{
	if (!Running.IsValid()) return;
	for (const auto& Train : Running->Actors) DestroyActors(Train.second);
	Running.Reset();
}

void UCutfillRailway::EndPlay(const EEndPlayReason::Type Reason)
{
	End();
	Super::EndPlay(Reason);
}

bool UCutfillRailway::Follow(const UCutfillWorld& Changed, FString& Error)
{
	const cutfill::Result<> Moved = Running.IsValid() ? Running->State.move_to(*Changed.Native) : cutfill::Done{};
	Error = CutfillGlue::ToString(Moved.error().message);
	return CutfillGlue::Succeeded(Moved);
}

int32 UCutfillRailway::AddTrain(const FCutfillTrain& Train)
{
	using namespace CutfillGlue;
	if (!Running.IsValid()) return INDEX_NONE;
	const auto Id = Train.Name.IsEmpty() ? Native()->add_train(ToUtf8(Train.Keys)) : Running->State.find(ToUtf8(Train.Name));
	if (!Succeeded(Id)) return INDEX_NONE;
	Show(*Id, Train);
	return static_cast<int32>(*Id);
}

void UCutfillRailway::Show(uint32 Id, const FCutfillTrain& Train)
{
	TArray<TWeakObjectPtr<AActor>>& Actors = Running->Actors[Id];
	DestroyActors(Actors);
	Actors.Reset();
	const auto Designs = Native()->consist(Id);
	const auto Names = Designs ? Native()->car_models(Id) : Designs.error();
	if (!CutfillGlue::Succeeded(Names)) return;
	std::vector<std::string> Models = cutfill::unreal::lines_of(*Names);
	Models.resize(Designs->size());
	for (std::size_t Car = 0; Car < Models.size(); Car++)
	{
		const TSubclassOf<AActor> Own = Train.Models.FindRef(CutfillGlue::ToString(Models[Car]));
		Actors.Add(Spawn(Own ? Own : Train.Car, (*Designs)[Car].length * cutfill::unreal::CENTIMETRES));
		Actors.Add(Spawn(Train.Bogie, 0));
		Actors.Add(Spawn(Train.Bogie, 0));
	}
}

// Without a class, it makes a car of that length, or with 0 a bogie.
AActor* UCutfillRailway::Spawn(TSubclassOf<AActor> Class, double BoxLength)
{
	FActorSpawnParameters Parameters;
	Parameters.SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
	AActor* Actor = GetWorld()->SpawnActor<AActor>(Class ? Class.Get() : AActor::StaticClass(), FTransform::Identity, Parameters);
	if (Class || !Actor) return Actor;
	USceneComponent* Root = NewObject<USceneComponent>(Actor);
	Actor->SetRootComponent(Root);
	Root->RegisterComponent();
	if (BoxLength > 0) AddCar(*Root, Cube, BoxLength);
	else AddBox(*Root, Cube, FVector(0, 0, 50), FVector(300, 200, 80));
	return Actor;
}

AActor* UCutfillRailway::GetCar(int32 Train, int32 Car) const
{
	if (!Running.IsValid()) return nullptr;
	const auto Found = Running->Actors.find(static_cast<uint32>(Train));
	return Found != Running->Actors.end() && Car >= 0 && Car < Found->second.Num() / 3 ? Found->second[3 * Car].Get() : nullptr;
}

bool UCutfillRailway::Send(const cutfill_input& Input)
{
	return Native() && CutfillGlue::Succeeded(Native()->apply(Input));
}

bool UCutfillRailway::DriveTrain(int32 Train, double Throttle, double Brake)
{
	return Send({CUTFILL_INPUT_KIND_MANUAL, static_cast<uint32>(Train), Throttle, Brake});
}

bool UCutfillRailway::SetDoors(int32 Train, bool bOpen)
{
	return Send({CUTFILL_INPUT_KIND_DOORS, static_cast<uint32>(Train), bOpen ? 1.0 : 0.0, 0.0});
}

bool UCutfillRailway::SetTurnout(int32 Turnout, bool bReversed)
{
	return Send({CUTFILL_INPUT_KIND_TURNOUT, static_cast<uint32>(Turnout), bReversed ? 1.0 : 0.0, 0.0});
}

void UCutfillRailway::TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
	ACutfillTerrain* Terrain = Cast<ACutfillTerrain>(GetOwner());
	if (!Running.IsValid() || !Terrain || !Terrain->Land || !CutfillGlue::Succeeded(Running->State.advance(bRuns ? DeltaTime : 0))) return;
	DrawTrains(*Terrain->Land);
	if (Terrain->Tiles.IsValid()) DrawTrackside(*Terrain);
}

void UCutfillRailway::DrawTrains(const UCutfillWorld& Land)
{
	const auto All = Native()->trains();
	if (!CutfillGlue::Succeeded(All)) return;
	for (auto Train = Running->Actors.begin(); Train != Running->Actors.end();)
	{
		const bool bIsGone = std::none_of(All->begin(), All->end(), [&](const cutfill_train& Own) { return Own.id == Train->first; });
		if (bIsGone) DestroyActors(Train->second);
		Train = bIsGone ? Running->Actors.erase(Train) : std::next(Train);
	}
	for (const cutfill_train& Train : *All)
	{
		if (Running->Actors.count(Train.id) == 0) Show(Train.id, FCutfillTrain());
		const TArray<TWeakObjectPtr<AActor>>& Actors = Running->Actors[Train.id];
		const TArray<FTransform> Transforms = CutfillGlue::CarTransforms(&Land, *Native(), Train.id, Running->State.share);
		const auto Cars = Native()->cars(Train.id, Running->State.share);
		for (int32 Index = 0; Cars && Index < Actors.Num() && Index < Transforms.Num(); Index++)
		{
			if (!Actors[Index].IsValid()) continue;
			Actors[Index]->SetActorLocationAndRotation(Transforms[Index].GetLocation(), Transforms[Index].GetRotation());
			for (UCutfillDoor* Door : TInlineComponentArray<UCutfillDoor*>(Actors[Index].Get()))
			{
				const double Open = (*Cars)[static_cast<std::size_t>(Index / 3)].doors[Door->bOnTheRight ? 1 : 0];
				Door->SetRelativeLocation(Door->GetRelativeLocation() + Door->Slide * (Open - Door->Open));
				Door->Open = Open;
			}
		}
	}
}

void UCutfillRailway::DrawTrackside(ACutfillTerrain& Terrain)
{
	for (const auto& Tile : Terrain.Tiles->Shown)
	{
		const FVector Corner = Terrain.Land->Origin + CutfillGlue::ToVector(Tile.second.Corner);
		for (const FCutfillTileView::FMoving& Moving : Tile.second.Moving)
		{
			const FTransform Pose = CutfillGlue::TransformOf(Running->State.pose(Moving.Mover, Tile.second.Corner), Moving.bFacesX, Corner);
			for (const TWeakObjectPtr<UPrimitiveComponent>& Part : {Moving.Component, Moving.Red, Moving.Green})
			{
				if (Part.IsValid()) Part->SetWorldTransform(Pose);
			}
			if (Moving.Mover.kind != cutfill::unreal::Mover::Kind::SIGNAL || !Moving.Component.IsValid()) continue;
			const bool bRed = Running->State.is_red(Moving.Mover);
			// The material of the user's own signal reads this to light its lamps.
			Moving.Component->SetCustomPrimitiveDataFloat(0, bRed ? 1.0f : 0.0f);
			if (Moving.Red.IsValid()) Moving.Red->SetVisibility(bRed);
			if (Moving.Green.IsValid()) Moving.Green->SetVisibility(!bRed);
		}
	}
}
