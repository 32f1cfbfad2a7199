#include "Editor/CutfillAssets.h"

#if WITH_EDITOR

#include "AssetToolsModule.h"
#include "CutfillGlue.h"
#include "CutfillSection.h"
#include "Engine/StaticMesh.h"
#include "IAssetTools.h"
#include "MaterialEditingLibrary.h"
#include "Materials/Material.h"
#include "Materials/MaterialExpressionConstant.h"
#include "Materials/MaterialExpressionLandscapeLayerBlend.h"
#include "Materials/MaterialExpressionLandscapeVisibilityMask.h"
#include "Materials/MaterialExpressionVertexColor.h"
#include "MeshDescription.h"
#include "ObjectTools.h"
#include "PhysicsEngine/BodySetup.h"
#include "ProceduralMeshConversion.h"

namespace
{
template <class T>
T* Connected(UMaterial* Material, EMaterialProperty Property)
{
	T* Node = Cast<T>(UMaterialEditingLibrary::CreateMaterialExpression(Material, T::StaticClass()));
	UMaterialEditingLibrary::ConnectMaterialProperty(Node, FString(), Property);
	return Node;
}

UMaterialInterface* OfVertexColors(const TCHAR* Name, float Roughness, float Opacity)
{
	const FString Path = FString::Printf(TEXT("/Game/Cutfill/%s.%s"), Name, Name);
	if (UMaterialInterface* Known = LoadObject<UMaterialInterface>(nullptr, *Path, nullptr, LOAD_NoWarn | LOAD_Quiet)) return Known;
	UMaterial* Material = CutfillAssets::New<UMaterial>(Name);
	Material->bUsedWithInstancedStaticMeshes = true;
	Connected<UMaterialExpressionVertexColor>(Material, MP_BaseColor);
	Connected<UMaterialExpressionConstant>(Material, MP_Roughness)->R = Roughness;
	if (Opacity < 1)
	{
		Material->BlendMode = BLEND_Translucent;
		Material->TranslucencyLightingMode = TLM_SurfacePerPixelLighting;
		Connected<UMaterialExpressionConstant>(Material, MP_Opacity)->R = Opacity;
	}
	UMaterialEditingLibrary::RecompileMaterial(Material);
	return Material;
}
}

UPackage* CutfillAssets::NewPackage(const FString& Name, FString& AssetName)
{
	FString PackageName;
	const FString Wanted = FString(TEXT("/Game/Cutfill/")) + ObjectTools::SanitizeObjectName(Name);
	FAssetToolsModule::GetModule().Get().CreateUniqueAssetName(Wanted, FString(), PackageName, AssetName);
	return CreatePackage(*PackageName);
}

UMaterialInterface* CutfillAssets::LitMaterial()
{
	return OfVertexColors(TEXT("M_Lit"), 0.9f, 1);
}

UMaterialInterface* CutfillAssets::WaterMaterial()
{
	return OfVertexColors(TEXT("M_Water"), 0.08f, 0.72f);
}

UMaterialInterface* CutfillAssets::LandscapeMaterial(const std::vector<cutfill::unreal::Layer>& Layers)
{
	UMaterial* Material = New<UMaterial>(TEXT("M_Landscape"));
	Material->BlendMode = BLEND_Masked;
	UMaterialExpressionLandscapeLayerBlend* Blend = Connected<UMaterialExpressionLandscapeLayerBlend>(Material, MP_BaseColor);
	for (const cutfill::unreal::Layer& Layer : Layers)
	{
		const FLinearColor Color = FLinearColor::FromSRGBColor(FColor(Layer.color[0], Layer.color[1], Layer.color[2]));
		FLayerBlendInput Input;
		Input.LayerName = FName(*CutfillGlue::ToString(Layer.name));
		Input.BlendType = LB_WeightBlend;
		Input.ConstLayerInput = FVector(Color.R, Color.G, Color.B);
		Blend->Layers.Add(MoveTemp(Input));
	}
	Connected<UMaterialExpressionConstant>(Material, MP_Roughness)->R = 0.9f;
	Connected<UMaterialExpressionLandscapeVisibilityMask>(Material, MP_OpacityMask);
	UMaterialEditingLibrary::RecompileMaterial(Material);
	return Material;
}

UStaticMesh* CutfillAssets::MeshOf(const cutfill::unreal::Section& Section, UMaterialInterface* Material)
{
	UProceduralMeshComponent* Source = NewObject<UProceduralMeshComponent>();
	CutfillGlue::CreateSection(*Source, Section, false);
	Source->SetMaterial(0, Material);

	UStaticMesh* Mesh = New<UStaticMesh>(FString(TEXT("SM_")) + CutfillGlue::ToString(Section.name));
	Mesh->InitResources();
	Mesh->SetLightingGuid();
	FMeshBuildSettings& Settings = Mesh->AddSourceModel().BuildSettings;
	Settings.bRecomputeNormals = false;
	Settings.bUseFullPrecisionUVs = true;
	// Those sets of UVs hold the weights.
	Settings.bGenerateLightmapUVs = false;
	Mesh->CreateMeshDescription(0, BuildMeshDescription(Source));
	Mesh->CommitMeshDescription(0);
	Mesh->GetStaticMaterials().Add(FStaticMaterial(Material));
	Mesh->CreateBodySetup();
	Mesh->GetBodySetup()->CollisionTraceFlag = CTF_UseComplexAsSimple;
	Mesh->PostEditChange();
	return Mesh;
}

#endif
