#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"

THIRD_PARTY_INCLUDES_START
#include "cutfill_server.hpp"
THIRD_PARTY_INCLUDES_END

#include "CutfillMatch.generated.h"

class UCutfillWorld;

/** A world's trains on a fixed tick, the ground truth, and a replay of both. Refusals go to LogCutfill. */
UCLASS(BlueprintType)
class CUTFILL_API UCutfillMatch : public UObject
{
	GENERATED_BODY()

public:
	/** For all that has no node, in the world's own metres. */
	cutfill::Match Native;

	/** With a server's Snapshot, it begins there. Step is the centimetres between the samples of the ground that players stand on. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Match", meta = (AutoCreateRefTerm = "Snapshot"))
	static UCutfillMatch* StartMatch(UPARAM(DisplayName = "Land") UCutfillWorld* InLand, const TArray<uint8>& Snapshot, int32 TicksPerSecond = 60, double Step = 100.0);

	UFUNCTION(BlueprintCallable, Category = "cutfill|Match")
	bool Advance(int32 Ticks = 1);

	/** Each from 0 to 1. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Match")
	bool DriveTrain(int32 Train, double Throttle, double Brake);

	UFUNCTION(BlueprintCallable, Category = "cutfill|Match")
	bool SetTurnout(int32 Turnout, bool bReversed);

	UFUNCTION(BlueprintCallable, Category = "cutfill|Match")
	bool ApplyChange(const TArray<uint8>& Change);

	/** For each car its body and its two bogies, for meshes that face X, a Share of the way from the last tick to this one. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Match")
	TArray<FTransform> GetCarTransforms(int32 Train, double Share = 1.0) const;

	/** Peers that have the same agree. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Match")
	TArray<uint8> GetDigest() const;

	UFUNCTION(BlueprintCallable, Category = "cutfill|Match")
	TArray<uint8> GetSnapshot() const;

	/** What lies under a location: ground, track, a deck, a platform or a tunnel's floor. It is false inside rock. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Match")
	bool FindFloor(FVector Location, FVector& Floor);

	UFUNCTION(BlueprintCallable, Category = "cutfill|Match")
	bool HasLineOfSight(FVector From, FVector To);

	/** Records where a player's feet are now. It is false if no honest player could have come there. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Match")
	bool JudgePlayer(int32 Player, FVector Feet, bool bInVehicle = false);

	/** The next bytes of the replay, to append to a file. With bFinish, the last. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Match")
	TArray<uint8> TakeReplay(bool bFinish = false);

private:
	UPROPERTY()
	TObjectPtr<UCutfillWorld> Land;

	cutfill::Collider Ground;
};
