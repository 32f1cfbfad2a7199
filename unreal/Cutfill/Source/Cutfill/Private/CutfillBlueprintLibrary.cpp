#include "CutfillBlueprintLibrary.h"

#include "Components/SplineComponent.h"
#include "Core/CutfillLoad.h"
#include "CutfillGlue.h"
#include "CutfillWorld.h"

namespace CutfillGlue
{
using cutfill::unreal::CENTIMETRES;

static cutfill::Result<cutfill::Route> RouteOf(const UCutfillWorld* Land, const FString& Name)
{
	return NativeOf(Land).route(Name.IsEmpty() ? nullptr : ToUtf8(Name).c_str());
}

// Those of a world, and the one in Grid unless that is empty.
static cutfill::Result<TSharedPtr<const cutfill::Assets>> AssetsWith(const UCutfillWorld* Land, const TArray<uint8>& Grid)
{
	TSharedPtr<const cutfill::Assets> Known = MakeShared<cutfill::Assets>();
	if (Land && Land->Assets.IsValid()) Known = Land->Assets;
	if (Grid.Num() == 0) return Known;
	auto More = Known->with(SpanOf(Grid));
	if (!More) return More.error();
	Known = MakeShared<cutfill::Assets>(MoveTemp(*More));
	return Known;
}
}

UCutfillWorld* UCutfillBlueprintLibrary::CreateCutfillWorld(const FString& Recipe, int64 Seed, FString& Error)
{
	return CreateCutfillWorldWithGrid(Recipe, Seed, {}, Error);
}

UCutfillWorld* UCutfillBlueprintLibrary::CreateCutfillWorldWithGrid(const FString& Recipe, int64 Seed, const TArray<uint8>& Grid, FString& Error)
{
	using namespace CutfillGlue;
	std::string Warnings;
	const auto Assets = AssetsWith(nullptr, Grid);
	auto Loaded = Assets ? cutfill::unreal::load_world(ToUtf8(Recipe), Seed, Warnings, **Assets) : Assets.error();
	Error = ToString(Loaded.error().message);
	if (!Succeeded(Loaded)) return nullptr;
	UE_CLOG(!Warnings.empty(), LogCutfill, Warning, TEXT("%s"), *ToString(Warnings));
	UCutfillWorld* Land = NewObject<UCutfillWorld>();
	Land->Native = MakeShared<cutfill::World>(MoveTemp(*Loaded));
	Land->Assets = *Assets;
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

FString UCutfillBlueprintLibrary::ImportElevation(const TArray<uint8>& File, const FString& Over, TArray<uint8>& Grid, FString& Messages)
{
	using namespace CutfillGlue;
	const auto Read = cutfill::Elevation::read({reinterpret_cast<const char*>(File.GetData()), static_cast<size_t>(File.Num())});
	const auto Warnings = Read ? Read->warnings() : Read.error();
	const auto Json = Warnings ? Read->recipe(Over.IsEmpty() ? nullptr : ToUtf8(Over).c_str()) : Warnings.error();
	Messages = ToString(Json ? *Warnings : Json.error().message);
	Grid = BytesOf(Json ? Read->asset() : Json.error());
	return Json ? ToString(*Json) : FString();
}

TArray<uint8> UCutfillBlueprintLibrary::MakeCrater(const UCutfillWorld* Land, FVector Location, double Radius, double Depth)
{
	using namespace CutfillGlue;
	const cutfill::Vec3 At = InWorld(Land, Location);
	const auto Crater = cutfill::Change::crater(At[0], At[2], Radius / CENTIMETRES, Depth / CENTIMETRES);
	return BytesOf(Crater ? Crater->bytes() : Crater.error());
}

TArray<uint8> UCutfillBlueprintLibrary::MakeConnection(const UCutfillWorld* Land, const FString& Route, const FString& Keys, FVector Location, double Bearing, double Grade, FString& Error)
{
	using namespace CutfillGlue;
	const cutfill::Vec3 At = InWorld(Land, Location);
	const auto Found = RouteOf(Land, Route);
	const auto Shape = Found ? Found->shape() : Found.error();
	const auto From = Shape ? Found->pose(Shape->length) : Shape.error();
	const auto Made = From ? cutfill::Change::connection(ToUtf8(Keys).c_str(), *From, {{At[0], At[1], At[2]}, Bearing, Grade}) : From.error();
	Error = ToString(Made.error().message);
	return Made ? BytesOf(Made->bytes()) : TArray<uint8>();
}

TArray<uint8> UCutfillBlueprintLibrary::MakeChange(const FString& Json)
{
	return CutfillGlue::BytesOf(cutfill::Result<std::string>(CutfillGlue::ToUtf8(Json)));
}

UCutfillWorld* UCutfillBlueprintLibrary::ChangeCutfillWorld(const UCutfillWorld* Land, const TArray<uint8>& Change, const TArray<uint8>& Grid, FString& Error)
{
	using namespace CutfillGlue;
	const auto Assets = AssetsWith(Land, Grid);
	const auto Read = Assets ? cutfill::Change::from_bytes(SpanOf(Change), **Assets) : Assets.error();
	auto Changed = Read ? NativeOf(Land).changed(*Read) : Read.error();
	Error = ToString(Changed.error().message);
	if (!Succeeded(Changed)) return nullptr;
	UCutfillWorld* Next = NewObject<UCutfillWorld>();
	Next->Native = MakeShared<cutfill::World>(MoveTemp(*Changed));
	Next->Assets = *Assets;
	Next->Origin = Land->Origin;
	return Next;
}

bool UCutfillBlueprintLibrary::PriceRoute(const UCutfillWorld* Land, const TArray<uint8>& Change, double& Cut, double& Fill, double& Bridge, double& Tunnel)
{
	using namespace CutfillGlue;
	const auto Read = cutfill::Change::from_bytes(SpanOf(Change));
	const auto Proposal = Read ? cutfill::Proposal::of(NativeOf(Land), *Read) : Read.error();
	const auto Price = Proposal ? Proposal->price() : Proposal.error();
	const auto Route = Price ? Proposal->route() : Price.error();
	const auto Sections = Route ? Route->sections() : Route.error();
	if (!Succeeded(Sections)) return false;
	Cut = Price->cut;
	Fill = Price->fill;
	Bridge = Tunnel = 0.0;
	for (const cutfill_stretch& Stretch : *Sections)
	{
		if (Stretch.section == CUTFILL_SECTION_OPEN) continue;
		(Stretch.section == CUTFILL_SECTION_BRIDGE ? Bridge : Tunnel) += (Stretch.to - Stretch.from) * CENTIMETRES;
	}
	return true;
}

TArray<FVector> UCutfillBlueprintLibrary::FindObjectives(const UCutfillWorld* Land, int32 Count)
{
	using namespace CutfillGlue;
	// One over the library's limit, which it then names.
	std::vector<cutfill::Vec3> Spots(static_cast<size_t>(Count < 0 ? 0 : Count > 257 ? 257 : Count));
	TArray<FVector> Locations;
	if (!Succeeded(NativeOf(Land).objectives(Spots))) return Locations;
	for (const cutfill::Vec3& Spot : Spots) Locations.Add(InLevel(Land, Spot.data()));
	return Locations;
}

bool UCutfillBlueprintLibrary::RunCutfillSelfTest(FString& Error)
{
	const auto Outcome = cutfill::selftest();
	Error = CutfillGlue::ToString(Outcome.error().message);
	return CutfillGlue::Succeeded(Outcome);
}
