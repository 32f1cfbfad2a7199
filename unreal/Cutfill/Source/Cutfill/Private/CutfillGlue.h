// What the engine's side of the plugin shares.

#pragma once

#include "CoreMinimal.h"
#include "CutfillRecipe.h"
#include "CutfillWorld.h"

THIRD_PARTY_INCLUDES_START
#include "Core/CutfillFrame.h"
#include "cutfill_server.hpp"
THIRD_PARTY_INCLUDES_END

DECLARE_LOG_CATEGORY_EXTERN(LogCutfill, Log, All);

namespace CutfillGlue
{
inline FVector ToVector(const cutfill::Vec3& Vector) { return FVector(Vector[0], Vector[1], Vector[2]); }

inline FString ToString(const std::string& Text) { return FString(UTF8_TO_TCHAR(Text.c_str())); }

inline std::string ToUtf8(const FString& Text) { return TCHAR_TO_UTF8(*Text); }

template <class T>
bool Succeeded(const cutfill::Result<T>& Result)
{
	if (!Result)
	{
		UE_LOG(LogCutfill, Error, TEXT("%s"), *ToString(Result.error().message));
	}
	return static_cast<bool>(Result);
}

// An empty handle is refused by every call, with an error.
inline const cutfill::World& NativeOf(const UCutfillWorld* Land)
{
	static const cutfill::World None;
	return Land && Land->Native.IsValid() ? *Land->Native : None;
}

inline cutfill::Vec3 InWorld(const UCutfillWorld* Land, const FVector& Location)
{
	const FVector Offset = Land ? Location - Land->Origin : Location;
	return cutfill::unreal::to_world({Offset.X, Offset.Y, Offset.Z});
}

inline FVector InLevel(const UCutfillWorld* Land, const double* Position)
{
	return Land->Origin + ToVector(cutfill::unreal::to_unreal(Position));
}

inline cutfill::Span<const uint8_t> SpanOf(const TArray<uint8>& Bytes)
{
	return {Bytes.GetData(), static_cast<size_t>(Bytes.Num())};
}

inline cutfill::Result<cutfill::Assets> AssetsOf(const TArray<FCutfillBytes>& Grids)
{
	cutfill::Result<cutfill::Assets> All = cutfill::Assets();
	for (const FCutfillBytes& Grid : Grids)
	{
		if (All && Grid.Bytes.Num() > 0) All = All->with(SpanOf(Grid.Bytes));
	}
	return All;
}

inline FTransform TransformOf(const cutfill_transform& Placed, bool bFacesX, const FVector& From = FVector::ZeroVector)
{
	const cutfill::unreal::Quaternion Turn = bFacesX ? cutfill::unreal::facing_x(Placed) : cutfill::unreal::rotation_of(Placed);
	return FTransform(FQuat(Turn[0], Turn[1], Turn[2], Turn[3]), From + ToVector(cutfill::unreal::position_of(Placed)), FVector(Placed.scale));
}

inline TArray<FTransform> TransformsOf(const std::vector<cutfill_transform>& All, bool bFacesX, const FVector& From = FVector::ZeroVector)
{
	TArray<FTransform> Transforms;
	for (const cutfill_transform& Placed : All) Transforms.Add(TransformOf(Placed, bFacesX, From));
	return Transforms;
}

// For each car its body and its two bogies, for meshes that face X.
inline TArray<FTransform> CarTransforms(const UCutfillWorld* Land, const cutfill::Simulation& Trains, uint32 Train, double Share)
{
	const auto Cars = Trains.cars(Train, Share);
	if (!Succeeded(Cars)) return {};
	// Its floats are about the first car, so they keep their digits.
	const double* Near = Cars->front().body.position;
	const auto All = Trains.car_transforms(Train, Share, {{Near[0], Near[1], Near[2]}, CUTFILL_AXES_UNREAL, 0});
	return Succeeded(All) ? TransformsOf(*All, true, InLevel(Land, Near)) : TArray<FTransform>();
}

template <class List>
inline TArray<uint8> BytesOf(const cutfill::Result<List>& Made)
{
	TArray<uint8> Bytes;
	if (Succeeded(Made)) Bytes.Append(reinterpret_cast<const uint8*>(Made->data()), static_cast<int32>(Made->size()));
	return Bytes;
}
}
