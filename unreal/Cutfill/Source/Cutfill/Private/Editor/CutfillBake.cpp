// The terrain's buttons in the editor.

#include "CutfillTerrain.h"

#if WITH_EDITOR

#include "Components/HierarchicalInstancedStaticMeshComponent.h"
#include "CutfillGlue.h"
#include "Editor/CutfillAssets.h"
#include "Engine/StaticMesh.h"
#include "Engine/World.h"
#include "Landscape.h"
#include "LandscapeEdit.h"
#include "LandscapeInfo.h"
#include "LandscapeLayerInfoObject.h"
#include "Materials/MaterialExpressionLandscapeVisibilityMask.h"
#include "Misc/EngineVersionComparison.h"
#include "Misc/ScopedSlowTask.h"

namespace
{
template <class T>
TArray<T> ArrayOf(const std::vector<T>& Items)
{
	return TArray<T>(Items.data(), static_cast<int32>(Items.size()));
}

TArray<FLandscapeImportLayerInfo> ImportLayersOf(const cutfill::unreal::Landscape& Made)
{
	TArray<FLandscapeImportLayerInfo> Layers;
	for (const cutfill::unreal::Layer& Own : Made.layers)
	{
		FLandscapeImportLayerInfo Layer(FName(*CutfillGlue::ToString(Own.name)));
		Layer.LayerInfo = CutfillAssets::New<ULandscapeLayerInfoObject>(FString(TEXT("LI_")) + CutfillGlue::ToString(Own.name));
		// Its setter exists only from 5.7 on.
		PRAGMA_DISABLE_DEPRECATION_WARNINGS
		Layer.LayerInfo->LayerName = Layer.LayerName;
		PRAGMA_ENABLE_DEPRECATION_WARNINGS
		Layer.LayerData = ArrayOf(Own.weights);
		Layers.Add(MoveTemp(Layer));
	}
	FLandscapeImportLayerInfo Holes(UMaterialExpressionLandscapeVisibilityMask::ParameterName);
	Holes.LayerInfo = ALandscapeProxy::VisibilityLayer;
	Holes.LayerData = ArrayOf(Made.holes);
	Layers.Add(MoveTemp(Holes));
	return Layers;
}

ALandscape* SpawnLandscape(UWorld& World, const FVector& Origin, const cutfill::unreal::Landscape& Made, int32 Samples)
{
	using namespace CutfillGlue;
	ALandscape* Landscape = World.SpawnActor<ALandscape>(Origin + ToVector(Made.location), FRotator(0, 0, 0));
	Landscape->SetActorRelativeScale3D(ToVector(Made.scale));
	Landscape->LandscapeMaterial = CutfillAssets::LandscapeMaterial(Made.layers);
	// The empty id stands for the finished Landscape, and not for one of its edit layers.
	TMap<FGuid, TArray<uint16>> Heights;
	TMap<FGuid, TArray<FLandscapeImportLayerInfo>> Layers;
	Heights.Add(FGuid(), ArrayOf(Made.heights));
	Layers.Add(FGuid(), ImportLayersOf(Made));
	// The last argument is a pointer in older engines and a view in newer ones. Both are empty.
	PRAGMA_DISABLE_DEPRECATION_WARNINGS
	Landscape->Import(FGuid::NewGuid(), 0, 0, Samples - 1, Samples - 1, cutfill::unreal::SECTIONS, cutfill::unreal::SECTION_QUADS,
	                  Heights, nullptr, Layers, ELandscapeImportAlphamapType::Additive, {});
	PRAGMA_ENABLE_DEPRECATION_WARNINGS
	// The paint tool lists only the layers that the actor knows.
	for (const FLandscapeImportLayerInfo& Layer : Layers[FGuid()])
	{
#if UE_VERSION_OLDER_THAN(5, 5, 0)
		Landscape->EditorLayerSettings.Add(FLandscapeEditorLayerSettings(Layer.LayerInfo));
#else
		if (!Landscape->HasTargetLayer(Layer.LayerName)) Landscape->AddTargetLayer(Layer.LayerName, FLandscapeTargetLayerSettings(Layer.LayerInfo));
#endif
	}
	Landscape->GetLandscapeInfo()->UpdateLayerInfoMap(Landscape);
	return Landscape;
}

template <class T>
T* AddSaved(AActor& Actor, UStaticMesh* Mesh, bool bSolid)
{
	T* Component = NewObject<T>(&Actor, NAME_None, RF_Transactional);
	Component->SetMobility(EComponentMobility::Static);
	Component->SetStaticMesh(Mesh);
	Component->SetCollisionProfileName(bSolid ? TEXT("BlockAll") : TEXT("NoCollision"));
	if (Actor.GetRootComponent()) Component->SetupAttachment(Actor.GetRootComponent());
	else Actor.SetRootComponent(Component);
	Actor.AddInstanceComponent(Component);
	Component->RegisterComponent();
	return Component;
}
}

void ACutfillTerrain::FillMaterials()
{
	if (!LitMaterial) LitMaterial = CutfillAssets::LitMaterial();
	if (!Materials.FindRef(ECutfillMaterial::Water)) Materials.Add(ECutfillMaterial::Water, CutfillAssets::WaterMaterial());
}

void ACutfillTerrain::BakeLandscape()
{
	using namespace CutfillGlue;
	// The last place is the viewport's, which does not draw while this button is pressed.
	const cutfill::Vec2 Middle = Places.empty() ? cutfill::Vec2{Home.X, Home.Y} : Places.front();
	Modify();
	FillMaterials();
	ShownRevision = -1;
	if (IsInPlay() || !Load(false)) return;
	FScopedSlowTask Bar(static_cast<float>(BakeComponents * BakeComponents), FText::FromString(TEXT("Baking the land")));
	Bar.MakeDialog(true);
	const auto GoOn = [&Bar]
	{
		Bar.EnterProgressFrame();
		return !Bar.ShouldCancel();
	};
	const auto Plot = cutfill::unreal::plot_about(Middle, BakeComponents, Step / cutfill::unreal::CENTIMETRES);
	const auto Made = Plot ? cutfill::unreal::bake_landscape(*Land->Native, *Plot, Style(), GoOn) : Plot.error();
	Refusal = ToString(Made.error().message);
	if (!Succeeded(Made)) return;

	Baked.Landscape = SpawnLandscape(*GetWorld(), Land->Origin, *Made, static_cast<int32>(Plot->samples()));
	Baked.Plot = FIntVector(Plot->first.first, Plot->first.second, Plot->components);
	Baked.StepAndRange = FVector(Plot->step, Made->range.low, Made->range.high);
	bStream = false;

	// An actor for each component, so that World Partition can stream them.
	std::map<std::pair<std::string, uint32>, UStaticMesh*> BuiltIn;
	for (const cutfill::unreal::Tile& Tile : Made->tiles)
	{
		for (const cutfill::unreal::Site& Site : Tile.sites) SpawnSite(Site, false);
		if (Tile.sections.empty() && Tile.instances.empty() && Tile.built_ins.empty()) continue;
		AActor* Actor = GetWorld()->SpawnActor<AActor>(FVector::ZeroVector, FRotator(0, 0, 0));
		for (const cutfill::unreal::Section& Section : Tile.sections)
		{
			UMaterialInterface* Material = MaterialFor(static_cast<ECutfillMaterial>(Section.mesh.material));
			AddSaved<UStaticMeshComponent>(*Actor, CutfillAssets::MeshOf(Section, Material), Section.is_solid);
		}
		for (const auto& Group : Tile.instances)
		{
			AddSaved<UHierarchicalInstancedStaticMeshComponent>(*Actor, Models.FindRef(ToString(Group.first)), true)->AddInstances(TransformsOf(Group.second, true), false);
		}
		for (const auto& Group : Tile.built_ins)
		{
			if (BuiltIn.count(Group.first) == 0)
			{
				const cutfill::unreal::Section Model = cutfill::unreal::built_in(Group.first.first, Group.first.second, Style());
				BuiltIn[Group.first] = Model.mesh.indices.empty() ? nullptr : CutfillAssets::MeshOf(Model, MaterialFor(ECutfillMaterial::Plain));
			}
			if (UStaticMesh* Mesh = BuiltIn[Group.first]) AddSaved<UHierarchicalInstancedStaticMeshComponent>(*Actor, Mesh, false)->AddInstances(TransformsOf(Group.second, false), false);
		}
		Actor->SetActorLocation(Land->Origin + ToVector(Tile.corner));
		Actor->SetActorLabel(FString::Printf(TEXT("Baked %d, %d"), Tile.spec.key.first, Tile.spec.key.second));
		Actor->SetFolderPath(FName(TEXT("Baked land")));
	}
}

void ACutfillTerrain::BringBackSculpting()
{
	using namespace CutfillGlue;
	ALandscape* Landscape = Cast<ALandscape>(Baked.Landscape.Get());
	Refusal = TEXT("the Landscape: bake one first, and load all of it");
	if (!Landscape || !Landscape->GetLandscapeInfo() || IsInPlay() || !Load(false)) return;
	const cutfill::unreal::Plot Plot{{Baked.Plot.X, Baked.Plot.Y}, Baked.Plot.Z, Baked.StepAndRange.X};
	const int32 Last = static_cast<int32>(Plot.samples()) - 1;
	std::vector<uint16> Heights(std::size_t{Plot.samples()} * Plot.samples());
	FLandscapeEditDataInterface(Landscape->GetLandscapeInfo()).GetHeightDataFast(0, 0, Last, Last, Heights.data(), 0);
	const auto Found = cutfill::unreal::find_sculpting(*Land->Native, Plot, {Baked.StepAndRange.Y, Baked.StepAndRange.Z}, Heights);
	Refusal = ToString(Found.error().message);
	if (!Succeeded(Found)) return;
	UE_CLOG(!Found->warnings.empty(), LogCutfill, Warning, TEXT("%s"), *ToString(Found->warnings));

	UCutfillRecipe* Sculpted = CutfillAssets::New<UCutfillRecipe>(TEXT("Sculpted"));
	Sculpted->Json = ToString(Found->json);
	Sculpted->Grids = AllGrids();
	Sculpted->Grids.Add({ArrayOf(Found->grid)});
	Sculpted->Check();
	Modify();
	RecipeAsset = Sculpted;
	ShownRevision = -1;
}

#endif
