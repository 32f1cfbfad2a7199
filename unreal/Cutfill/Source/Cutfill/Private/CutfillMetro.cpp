#include "CutfillMetro.h"

#include "CutfillGlue.h"
#include "CutfillRailway.h"
#include "CutfillWalker.h"
#include "Engine/World.h"
#include "GameFramework/PlayerController.h"

ACutfillMetro::ACutfillMetro()
{
	Recipe = TEXT("metro");
	Railway = CreateDefaultSubobject<UCutfillRailway>(TEXT("Railway"));
}

void ACutfillMetro::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	APlayerController* Player = GetWorld()->GetFirstPlayerController();
	if (bHasWalker || !Land || !Player || !HasAuthority()) return;
	bHasWalker = true;
	const auto Platforms = Land->Native->platforms();
	if (!CutfillGlue::Succeeded(Platforms) || Platforms->empty()) return;
	const cutfill_platform& Platform = Platforms->front();
	const auto Track = Land->Native->route_at(Platform.route);
	const auto Sample = Track ? Track->sample((Platform.from + Platform.to) / 2) : Track.error();
	if (!CutfillGlue::Succeeded(Sample)) return;

	const double Aside = (Platform.side == CUTFILL_SIDE_RIGHT ? 1 : -1) * (Platform.edge + 2);
	const double At[] = {Sample->position[0] + Aside * Sample->right[0], Sample->position[1] + Platform.height + 1.2, Sample->position[2] + Aside * Sample->right[2]};
	FActorSpawnParameters Parameters;
	Parameters.SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
	Player->Possess(GetWorld()->SpawnActor<ACutfillWalker>(ACutfillWalker::StaticClass(), FTransform(FRotator(0, 0, 0), CutfillGlue::InLevel(Land, At)), Parameters));
}
