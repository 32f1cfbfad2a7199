#pragma once

#include "Components/SceneComponent.h"
#include "CoreMinimal.h"
#include "Templates/PimplPtr.h"
#include "Templates/SubclassOf.h"

THIRD_PARTY_INCLUDES_START
#include "cutfill_server.hpp"
THIRD_PARTY_INCLUDES_END

#include "CutfillRailway.generated.h"

class AActor;
class ACutfillTerrain;
class UCutfillWorld;
class UStaticMesh;
struct FCutfillRunning;

/** Put a door's leaf under it in a car's Blueprint. It slides open when the train's doors on its side do. */
UCLASS(ClassGroup = "cutfill", meta = (BlueprintSpawnableComponent))
class CUTFILL_API UCutfillDoor : public USceneComponent
{
	GENERATED_BODY()

public:
	/** The side of the car, as seen along its X. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill")
	bool bOnTheRight = false;

	/** How far it moves within its parent, from shut to open. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill")
	FVector Slide = FVector(70, 0, 0);

	/** From 0, shut, to 1. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "cutfill")
	double Open = 0;
};

/** A train, and the actors that show it. They face X, and have their origins on the rails. Whatever has no class is a box. */
USTRUCT(BlueprintType)
struct FCutfillTrain
{
	GENERATED_BODY()

	/** One of the recipe's trains. Leave it empty to put a new one on the line, from Keys. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill")
	FString Name;

	/** A new train, as an entry of a recipe's `trains`. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill", meta = (MultiLine = true))
	FString Keys = TEXT("{ \"cars\": 3 }");

	/** For each car whose model has no class of its own. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill")
	TSubclassOf<AActor> Car;

	/** By the `model` that the train's `consist` names. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill")
	TMap<FString, TSubclassOf<AActor>> Models;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill")
	TSubclassOf<AActor> Bogie;
};

/** Add it to a Cutfill Terrain. It runs the world's trains, and moves the blades, screen doors and signals with them. */
UCLASS(ClassGroup = "cutfill", meta = (BlueprintSpawnableComponent))
class CUTFILL_API UCutfillRailway : public UActorComponent
{
	GENERATED_BODY()

public:
	UCutfillRailway();

	/** They are put on the line when the world has loaded. The recipe's other trains are shown as boxes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill")
	TArray<FCutfillTrain> Trains;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill", meta = (ClampMin = "1"))
	int32 TicksPerSecond = 60;

	/** Whether time runs the ticks. Switch it off to step the simulation yourself, as peers in lockstep do. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "cutfill")
	bool bRuns = true;

	/** Shows a train, and gives its id. It gives -1 if the train is refused, or the world has not loaded. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Railway")
	int32 AddTrain(const FCutfillTrain& Train);

	/** The actor of one car's body, for a camera or a focus. */
	UFUNCTION(BlueprintPure, Category = "cutfill|Railway")
	AActor* GetCar(int32 Train, int32 Car) const;

	/** Each from 0 to 1. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Railway")
	bool DriveTrain(int32 Train, double Throttle, double Brake);

	/** The platform's screen doors move with the train's. The train must stand. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Railway")
	bool SetDoors(int32 Train, bool bOpen);

	UFUNCTION(BlueprintCallable, Category = "cutfill|Railway")
	bool SetTurnout(int32 Turnout, bool bReversed);

	/** For all that has no node. It is null until the world has loaded. */
	cutfill::Simulation* Native() const;

	virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;

protected:
	virtual void EndPlay(const EEndPlayReason::Type Reason) override;

private:
	friend ACutfillTerrain;

	void Begin(ACutfillTerrain& Terrain);
	void End();
	bool Follow(const UCutfillWorld& Changed, FString& Error);
	bool Send(const cutfill_input& Input);
	void Show(uint32 Id, const FCutfillTrain& Train);
	AActor* Spawn(TSubclassOf<AActor> Class, double BoxLength);
	void DrawTrains(const UCutfillWorld& Land);
	void DrawTrackside(ACutfillTerrain& Terrain);

	UPROPERTY()
	TObjectPtr<UStaticMesh> Cube;

	TPimplPtr<FCutfillRunning> Running;
};
