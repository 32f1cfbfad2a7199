// The assets that the editor makes for the land. The user saves them as any others.

#pragma once

#if WITH_EDITOR

#include "AssetRegistry/AssetRegistryModule.h"
#include "CoreMinimal.h"
#include "UObject/Package.h"

THIRD_PARTY_INCLUDES_START
#include "Core/CutfillLandscape.h"
THIRD_PARTY_INCLUDES_END

class UMaterialInterface;
class UStaticMesh;

namespace CutfillAssets
{
// A package in /Game/Cutfill whose name no other has. Name may hold anything.
UPackage* NewPackage(const FString& Name, FString& AssetName);

template <class T>
T* New(const FString& Name)
{
	FString AssetName;
	UPackage* Package = NewPackage(Name, AssetName);
	T* Asset = NewObject<T>(Package, FName(*AssetName), RF_Public | RF_Standalone | RF_Transactional);
	FAssetRegistryModule::AssetCreated(Asset);
	Asset->MarkPackageDirty();
	return Asset;
}

// Each shows vertex colours. A project has one of each.
UMaterialInterface* LitMaterial();
UMaterialInterface* WaterMaterial();

// Blends the layers' colours, and opens the holes.
UMaterialInterface* LandscapeMaterial(const std::vector<cutfill::unreal::Layer>& Layers);

UStaticMesh* MeshOf(const cutfill::unreal::Section& Section, UMaterialInterface* Material);
}

#endif
