#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"

#include "CutfillWalker.generated.h"

class UCameraComponent;

/** A walking camera that needs no input assets: WASD walks, and the mouse looks about. */
UCLASS()
class CUTFILL_API ACutfillWalker : public ACharacter
{
	GENERATED_BODY()

public:
	ACutfillWalker();

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "cutfill")
	TObjectPtr<UCameraComponent> Camera;

	virtual void Tick(float DeltaSeconds) override;
};
