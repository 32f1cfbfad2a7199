#include "CutfillWalker.h"

#include "Camera/CameraComponent.h"
#include "GameFramework/PlayerController.h"
#include "InputCoreTypes.h"

ACutfillWalker::ACutfillWalker()
{
	Camera = CreateDefaultSubobject<UCameraComponent>(TEXT("Camera"));
	Camera->SetupAttachment(GetRootComponent());
	Camera->SetRelativeLocation(FVector(0, 0, 70));
	Camera->bUsePawnControlRotation = true;
}

void ACutfillWalker::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	const APlayerController* Player = Cast<APlayerController>(GetController());
	if (!Player || !Player->IsLocalController()) return;
	const auto Axis = [Player](const FKey& More, const FKey& Less)
	{
		return (Player->IsInputKeyDown(More) ? 1.0f : 0.0f) - (Player->IsInputKeyDown(Less) ? 1.0f : 0.0f);
	};
	AddMovementInput(GetActorForwardVector(), Axis(EKeys::W, EKeys::S));
	AddMovementInput(GetActorRightVector(), Axis(EKeys::D, EKeys::A));
	float Across = 0, Up = 0;
	Player->GetInputMouseDelta(Across, Up);
	AddControllerYawInput(Across);
	AddControllerPitchInput(-Up);
}
