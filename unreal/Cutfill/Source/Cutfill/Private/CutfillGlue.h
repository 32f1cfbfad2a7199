// What the engine's side of the plugin shares.

#pragma once

#include "CoreMinimal.h"
#include "CutfillWorld.h"

THIRD_PARTY_INCLUDES_START
#include "Core/CutfillFrame.h"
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

template <class List>
inline TArray<uint8> BytesOf(const cutfill::Result<List>& Made)
{
	TArray<uint8> Bytes;
	if (Succeeded(Made)) Bytes.Append(reinterpret_cast<const uint8*>(Made->data()), static_cast<int32>(Made->size()));
	return Bytes;
}
}
