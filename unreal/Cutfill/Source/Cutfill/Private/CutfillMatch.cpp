#include "CutfillMatch.h"

#include "CutfillGlue.h"

UCutfillMatch* UCutfillMatch::StartMatch(UCutfillWorld* InLand, const TArray<uint8>& Snapshot, int32 TicksPerSecond, double Step)
{
	using namespace CutfillGlue;
	cutfill_surface Surface = cutfill::surface();
	Surface.step = Step / cutfill::unreal::CENTIMETRES;
	const auto Trains = Snapshot.Num() > 0 ? cutfill::Simulation::restore(NativeOf(InLand), SpanOf(Snapshot))
	                                       : cutfill::Simulation::start(NativeOf(InLand), static_cast<uint32>(TicksPerSecond));
	auto Begun = Trains ? cutfill::Match::begin(*Trains, Surface) : Trains.error();
	auto Collider = Begun ? cutfill::Collider::of(NativeOf(InLand), Surface) : Begun.error();
	if (!Succeeded(Collider)) return nullptr;
	UCutfillMatch* Match = NewObject<UCutfillMatch>();
	Match->Native = MoveTemp(*Begun);
	Match->Ground = MoveTemp(*Collider);
	Match->Land = InLand;
	return Match;
}

bool UCutfillMatch::Advance(int32 Ticks)
{
	return CutfillGlue::Succeeded(Native.step(static_cast<uint32>(FMath::Max(Ticks, 0))));
}

bool UCutfillMatch::DriveTrain(int32 Train, double Throttle, double Brake)
{
	return CutfillGlue::Succeeded(Native.apply({CUTFILL_INPUT_KIND_MANUAL, static_cast<uint32>(Train), Throttle, Brake}));
}

bool UCutfillMatch::SetTurnout(int32 Turnout, bool bReversed)
{
	return CutfillGlue::Succeeded(Native.apply({CUTFILL_INPUT_KIND_TURNOUT, static_cast<uint32>(Turnout), bReversed ? 1.0 : 0.0, 0.0}));
}

bool UCutfillMatch::ApplyChange(const TArray<uint8>& Change)
{
	using namespace CutfillGlue;
	const auto Read = cutfill::Change::from_bytes(SpanOf(Change));
	const auto Applied = Read ? Native.change(*Read) : Read.error();
	const auto Trains = Applied ? Native.simulation() : Applied.error();
	const auto Changed = Trains ? Trains->world() : Trains.error();
	return Succeeded(Changed ? Ground.move_to(*Changed) : Changed.error());
}

TArray<FTransform> UCutfillMatch::GetCarTransforms(int32 Train, double Share) const
{
	const auto Trains = Native.simulation();
	return CutfillGlue::Succeeded(Trains) ? CutfillGlue::CarTransforms(Land, *Trains, static_cast<uint32>(Train), Share) : TArray<FTransform>();
}

TArray<uint8> UCutfillMatch::GetDigest() const
{
	const auto Trains = Native.simulation();
	return CutfillGlue::BytesOf(Trains ? Trains->digest() : Trains.error());
}

TArray<uint8> UCutfillMatch::GetSnapshot() const
{
	const auto Trains = Native.simulation();
	return CutfillGlue::BytesOf(Trains ? Trains->snapshot() : Trains.error());
}

bool UCutfillMatch::FindFloor(FVector Location, FVector& Floor)
{
	using namespace CutfillGlue;
	cutfill::Vec3 At = InWorld(Land, Location);
	const auto Found = Ground.floor_under(At);
	if (!Succeeded(Found)) return false;
	At[1] = Found->height;
	Floor = InLevel(Land, At.data());
	return Found->depth == 0.0;
}

bool UCutfillMatch::HasLineOfSight(FVector From, FVector To)
{
	using namespace CutfillGlue;
	const cutfill::Vec3 Start = InWorld(Land, From), End = InWorld(Land, To);
	const auto Sees = Ground.sees({{Start[0], Start[1], Start[2]}, {End[0], End[1], End[2]}});
	return Succeeded(Sees) && *Sees;
}

bool UCutfillMatch::JudgePlayer(int32 Player, FVector Feet, bool bInVehicle)
{
	using namespace CutfillGlue;
	const auto Trains = Native.simulation();
	const auto Clock = Trains ? Trains->clock() : Trains.error();
	if (!Succeeded(Clock)) return true;
	const cutfill::Vec3 At = InWorld(Land, Feet);
	const cutfill_stance Stance = bInVehicle ? CUTFILL_STANCE_IN_VEHICLE : CUTFILL_STANCE_ON_FOOT;
	const cutfill_sighting Seen = {Clock->time, {At[0], At[1], At[2]}, static_cast<uint32>(Player), Stance};
	const auto Judged = Native.sightings({&Seen, 1});
	const auto Found = Judged ? Native.take_offences() : Judged.error();
	return !Succeeded(Found) || Found->empty();
}

TArray<uint8> UCutfillMatch::TakeReplay(bool bFinish)
{
	if (bFinish) CutfillGlue::Succeeded(Native.finish());
	return CutfillGlue::BytesOf(Native.take_bytes());
}
