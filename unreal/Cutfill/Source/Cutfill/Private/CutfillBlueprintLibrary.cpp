#include "CutfillBlueprintLibrary.h"

#include "Components/SplineComponent.h"
#include "Core/CutfillLoad.h"
#include "CutfillGlue.h"
#include "CutfillWorld.h"

namespace CutfillGlue
{
using cutfill::unreal::CENTIMETRES;

// An empty handle is refused by every call, with an error.
static const cutfill::World& NativeOf(const UCutfillWorld* Land)
{
	static const cutfill::World None;
	return Land && Land->Native.IsValid() ? *Land->Native : None;
}

static cutfill::Vec3 InWorld(const UCutfillWorld* Land, const FVector& Location)
{
	const FVector Offset = Land ? Location - Land->Origin : Location;
	return cutfill::unreal::to_world({Offset.X, Offset.Y, Offset.Z});
}

static FVector InLevel(const UCutfillWorld* Land, const double* Position)
{
	return Land->Origin + ToVector(cutfill::unreal::to_unreal(Position));
}

static cutfill::Result<cutfill::Route> RouteOf(const UCutfillWorld* Land, const FString& Name)
{
	return NativeOf(Land).route(Name.IsEmpty() ? nullptr : ToUtf8(Name).c_str());
}
}

UCutfillWorld* UCutfillBlueprintLibrary::CreateCutfillWorld(const FString& Recipe, int64 Seed, FString& Error)
{
	using namespace CutfillGlue;
	std::string Warnings;
	auto Loaded = cutfill::unreal::load_world(ToUtf8(Recipe), Seed, Warnings);
	Error = ToString(Loaded.error().message);
	if (!Succeeded(Loaded)) return nullptr;
	UE_CLOG(!Warnings.empty(), LogCutfill, Warning, TEXT("%s"), *ToString(Warnings));
	UCutfillWorld* Land = NewObject<UCutfillWorld>();
	Land->Native = MakeShared<cutfill::World>(MoveTemp(*Loaded));
	return Land;
}

bool UCutfillBlueprintLibrary::GetGround(const UCutfillWorld* Land, FVector Location, FVector& Ground, FVector& Normal)
{
	using namespace CutfillGlue;
	constexpr double NormalStep = 0.5;
	cutfill::Vec3 At = InWorld(Land, Location);
	const auto Height = NativeOf(Land).height(At[0], At[2]);
	const auto Up = Height ? NativeOf(Land).normal(At[0], At[2], NormalStep) : Height.error();
	if (!Succeeded(Up)) return false;
	At[1] = *Height;
	Ground = InLevel(Land, At.data());
	Normal = ToVector(cutfill::unreal::direction(Up->data()));
	return true;
}

bool UCutfillBlueprintLibrary::GetWater(const UCutfillWorld* Land, FVector Location, FVector& Surface, double& Depth)
{
	using namespace CutfillGlue;
	cutfill::Vec3 At = InWorld(Land, Location);
	const auto Water = NativeOf(Land).water(At[0], At[2]);
	if (!Succeeded(Water)) return false;
	At[1] = Water->level;
	Surface = InLevel(Land, At.data());
	Depth = Water->depth * CENTIMETRES;
	return Depth > 0;
}

bool UCutfillBlueprintLibrary::GetFooting(const UCutfillWorld* Land, FVector Location, FVector2D Size, double Yaw, FVector& Lowest, FVector& Highest)
{
	using namespace CutfillGlue;
	const cutfill::Vec3 At = InWorld(Land, Location);
	const auto Footing = NativeOf(Land).footing(At[0], At[2], Size.X / CENTIMETRES, Size.Y / CENTIMETRES, cutfill::unreal::stamp_degrees(Yaw));
	if (!Succeeded(Footing)) return false;
	Lowest = InLevel(Land, Footing->lowest);
	Highest = InLevel(Land, Footing->highest);
	return true;
}

TArray<FString> UCutfillBlueprintLibrary::GetRouteNames(const UCutfillWorld* Land)
{
	using namespace CutfillGlue;
	TArray<FString> Names;
	const auto Count = NativeOf(Land).route_count();
	for (uint32 Index = 0; Succeeded(Count) && Index < *Count; Index++)
	{
		const auto Found = NativeOf(Land).route_at(Index);
		const auto Name = Found ? Found->name() : Found.error();
		if (Succeeded(Name)) Names.Add(ToString(*Name));
	}
	return Names;
}

bool UCutfillBlueprintLibrary::GetRouteLength(const UCutfillWorld* Land, const FString& Route, double& Length, bool& bClosed)
{
	using namespace CutfillGlue;
	const auto Found = RouteOf(Land, Route);
	const auto Shape = Found ? Found->shape() : Found.error();
	if (!Succeeded(Shape)) return false;
	Length = Shape->length * CENTIMETRES;
	bClosed = Shape->closed != 0;
	return true;
}

bool UCutfillBlueprintLibrary::GetRouteTransform(const UCutfillWorld* Land, const FString& Route, double Distance, FTransform& Transform)
{
	using namespace CutfillGlue;
	const auto Found = RouteOf(Land, Route);
	const auto Sample = Found ? Found->sample(Distance / CENTIMETRES) : Found.error();
	if (!Succeeded(Sample)) return false;
	const FVector Forward = ToVector(cutfill::unreal::direction(Sample->forward));
	const FVector Up = ToVector(cutfill::unreal::direction(Sample->up));
	const cutfill::Vec3 Track = {Sample->position[0], Sample->position[1] + Sample->lift, Sample->position[2]};
	Transform = FTransform(FRotationMatrix::MakeFromXZ(Forward, Up).ToQuat(), InLevel(Land, Track.data()));
	return true;
}

bool UCutfillBlueprintLibrary::FindNearestOnRoute(const UCutfillWorld* Land, const FString& Route, FVector Location, double& Distance, FVector& Nearest)
{
	using namespace CutfillGlue;
	const cutfill::Vec3 At = InWorld(Land, Location);
	const auto Found = RouteOf(Land, Route);
	const auto Point = Found ? Found->nearest(At[0], At[1], At[2]) : Found.error();
	if (!Succeeded(Point)) return false;
	Distance = Point->s * CENTIMETRES;
	Nearest = InLevel(Land, Point->position);
	return true;
}

bool UCutfillBlueprintLibrary::BuildRouteSpline(const UCutfillWorld* Land, const FString& Route, USplineComponent* Spline, double Spacing)
{
	using namespace CutfillGlue;
	const auto Found = Spline ? RouteOf(Land, Route) : cutfill::Error{CUTFILL_ERROR_ARGUMENT, "Spline: is None"};
	const auto Made = Found ? cutfill::unreal::spline_of(*Found, Spacing) : Found.error();
	if (!Succeeded(Made)) return false;
	Spline->ClearSplinePoints(false);
	int32 Index = 0;
	for (const cutfill::unreal::SplinePoint& Point : Made->points)
	{
		Spline->AddSplinePoint(Land->Origin + ToVector(Point.position), ESplineCoordinateSpace::World, false);
		Spline->SetTangentAtSplinePoint(Index, ToVector(Point.tangent), ESplineCoordinateSpace::World, false);
		Spline->SetUpVectorAtSplinePoint(Index++, ToVector(Point.up), ESplineCoordinateSpace::World, false);
	}
	Spline->SetClosedLoop(Made->closed, false);
	Spline->UpdateSpline();
	return true;
}

TArray<double> UCutfillBlueprintLibrary::GetDistancesAtChainage(const UCutfillWorld* Land, const FString& Route, double Chainage)
{
	using namespace CutfillGlue;
	TArray<double> Distances;
	const auto Found = RouteOf(Land, Route);
	const auto Metres = Found ? Found->distances_at(Chainage) : Found.error();
	if (!Succeeded(Metres)) return Distances;
	for (const double Own : *Metres) Distances.Add(Own * CENTIMETRES);
	return Distances;
}

TArray<FString> UCutfillBlueprintLibrary::GetTurnoutNames(const UCutfillWorld* Land)
{
	using namespace CutfillGlue;
	TArray<FString> Names;
	const auto Turnouts = NativeOf(Land).turnouts();
	for (uint32 Index = 0; Succeeded(Turnouts) && Index < Turnouts->size(); Index++)
	{
		const auto Name = NativeOf(Land).turnout_name(Index);
		if (Succeeded(Name)) Names.Add(ToString(*Name));
	}
	return Names;
}

bool UCutfillBlueprintLibrary::FollowTrack(const UCutfillWorld* Land, int32& Route, double& Distance, bool& bBackward, double By, const TArray<int32>& Reversed, double& Left)
{
	using namespace CutfillGlue;
	const auto Found = NativeOf(Land).route_at(static_cast<uint32>(Route));
	const auto From = Found ? Found->sample(Distance / CENTIMETRES) : Found.error();
	const cutfill::Span<const uint32_t> Turnouts(reinterpret_cast<const uint32_t*>(Reversed.GetData()), static_cast<size_t>(Reversed.Num()));
	const auto Arrival = From ? NativeOf(Land).follow({From->s, static_cast<uint32>(Route), bBackward ? 1u : 0u}, By / CENTIMETRES, Turnouts) : From.error();
	if (!Succeeded(Arrival)) return false;
	Route = static_cast<int32>(Arrival->place.route);
	Distance = Arrival->place.s * CENTIMETRES;
	bBackward = Arrival->place.backward != 0;
	Left = Arrival->left * CENTIMETRES;
	return true;
}

FString UCutfillBlueprintLibrary::ImportSurvey(const TArray<uint8>& File, const TArray<uint8>& Grades, const TArray<uint8>& Markers, FString& Messages)
{
	using namespace CutfillGlue;
	const auto View = [](const TArray<uint8>& Bytes)
	{
		return std::string_view(reinterpret_cast<const char*>(Bytes.GetData()), static_cast<size_t>(Bytes.Num()));
	};
	const auto Survey = cutfill::Survey::read(View(File), View(Grades), View(Markers));
	const auto Warnings = Survey ? Survey->warnings() : Survey.error();
	const auto Json = Warnings ? Survey->json() : Warnings.error();
	Messages = ToString(Json ? *Warnings : Json.error().message);
	return Succeeded(Json) ? ToString(*Json) : FString();
}

bool UCutfillBlueprintLibrary::RunCutfillSelfTest(FString& Error)
{
	const auto Outcome = cutfill::selftest();
	Error = CutfillGlue::ToString(Outcome.error().message);
	return CutfillGlue::Succeeded(Outcome);
}
