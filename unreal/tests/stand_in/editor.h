// Unreal's editor. It is only declared, which proves the syntax of the plugin's editor code, and nothing of what that does.

#pragma once

#define UE_VERSION_OLDER_THAN(major, minor, patch) (ENGINE_MINOR_VERSION < (minor))

class FFeedbackContext;
class UPackage : public UObject {};
enum { LOAD_NoWarn = 2, LOAD_Quiet = 0x2000 };
template <class T> T* LoadObject(UObject*, const TCHAR*, const TCHAR*, uint32);
UPackage* CreatePackage(const TCHAR*);
namespace ObjectTools { FString SanitizeObjectName(const FString&); }
struct FAssetRegistryModule { static void AssetCreated(UObject*); };
struct IAssetTools { void CreateUniqueAssetName(const FString&, const FString&, FString&, FString&); };
struct FAssetToolsModule { static FAssetToolsModule& GetModule(); IAssetTools& Get() const; };
struct FText { static FText FromString(const FString&); };
struct FGuid { static FGuid NewGuid(); };

struct FScopedSlowTask {
    FScopedSlowTask(float, const FText&);
    void MakeDialog(bool);
    void EnterProgressFrame();
    bool ShouldCancel() const;
};

namespace EReimportResult { enum Type { Failed, Succeeded }; }
class FReimportHandler {
public:
    virtual bool CanReimport(UObject*, TArray<FString>&) = 0;
    virtual void SetReimportPaths(UObject*, const TArray<FString>&) = 0;
    virtual EReimportResult::Type Reimport(UObject*) = 0;
    virtual ~FReimportHandler();
};
class UFactory : public UObject {
public:
    virtual UObject* FactoryCreateFile(UClass*, UObject*, FName, EObjectFlags, const FString&, const TCHAR*, FFeedbackContext*, bool&);
    UClass* SupportedClass;
    bool bEditorImport;
    TArray<FString> Formats;
};

enum EMaterialProperty { MP_BaseColor, MP_Roughness, MP_Opacity, MP_OpacityMask };
enum EBlendMode { BLEND_Masked, BLEND_Translucent };
enum ETranslucencyLightingMode { TLM_SurfacePerPixelLighting };
enum ELandscapeLayerBlendType { LB_WeightBlend };
struct FLayerBlendInput { FName LayerName; ELandscapeLayerBlendType BlendType; FVector ConstLayerInput; };
struct UMaterial : UMaterialInterface { bool bUsedWithInstancedStaticMeshes; EBlendMode BlendMode; ETranslucencyLightingMode TranslucencyLightingMode; };
struct UMaterialExpression : UObject { static UClass* StaticClass(); };
struct UMaterialExpressionVertexColor : UMaterialExpression {};
struct UMaterialExpressionConstant : UMaterialExpression { float R; };
struct UMaterialExpressionLandscapeLayerBlend : UMaterialExpression { TArray<FLayerBlendInput> Layers; };
struct UMaterialExpressionLandscapeVisibilityMask : UMaterialExpression { static FName ParameterName; };
struct UMaterialEditingLibrary {
    static UMaterialExpression* CreateMaterialExpression(UMaterial*, UClass*);
    static bool ConnectMaterialProperty(UMaterialExpression*, FString, EMaterialProperty);
    static void RecompileMaterial(UMaterial*);
};

enum class ELandscapeImportAlphamapType { Additive };
struct ULandscapeLayerInfoObject : UObject { FName LayerName; };
struct FLandscapeImportLayerInfo { explicit FLandscapeImportLayerInfo(FName); FName LayerName; ULandscapeLayerInfoObject* LayerInfo; TArray<uint8> LayerData; };
struct FLandscapeEditorLayerSettings { explicit FLandscapeEditorLayerSettings(ULandscapeLayerInfoObject*); };
struct FLandscapeTargetLayerSettings { explicit FLandscapeTargetLayerSettings(ULandscapeLayerInfoObject*); };
struct ULandscapeInfo { bool UpdateLayerInfoMap(AActor*); };
struct FLandscapeEditDataInterface {
    explicit FLandscapeEditDataInterface(ULandscapeInfo*);
    void GetHeightDataFast(int32, int32, int32, int32, uint16*, int32);
};

struct ALandscapeProxy : AActor {
#if UE_VERSION_OLDER_THAN(5, 5, 0)
    using FEditLayers = const TArray<int>*;
    TArray<FLandscapeEditorLayerSettings> EditorLayerSettings;
#else
    using FEditLayers = const TArray<int>&;
    bool HasTargetLayer(const FName&) const;
    void AddTargetLayer(const FName&, const FLandscapeTargetLayerSettings&);
#endif
    static ULandscapeLayerInfoObject* VisibilityLayer;
    UMaterialInterface* LandscapeMaterial;
    ULandscapeInfo* GetLandscapeInfo() const;
    void Import(const FGuid&, int32, int32, int32, int32, int32, int32, const TMap<FGuid, TArray<uint16>>&, const TCHAR*,
                const TMap<FGuid, TArray<FLandscapeImportLayerInfo>>&, ELandscapeImportAlphamapType, FEditLayers);
};
struct ALandscape : ALandscapeProxy {};
