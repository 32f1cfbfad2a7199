// Unreal's static mesh. What the editor adds to it is only declared.

#pragma once

enum ECollisionTraceFlag { CTF_UseComplexAsSimple };
struct UBodySetup { ECollisionTraceFlag CollisionTraceFlag; };
struct FMeshDescription { int32 Vertices; };
struct FMeshUVChannelInfo { explicit FMeshUVChannelInfo(float = 0) {} };
struct FMeshBuildSettings { bool bRecomputeNormals, bUseFullPrecisionUVs, bGenerateLightmapUVs; };
struct FStaticMeshSourceModel { FMeshBuildSettings BuildSettings; };
struct FStaticMaterial { explicit FStaticMaterial(UMaterialInterface*, FName = {}) {} FMeshUVChannelInfo UVChannelData; };

class UStaticMesh : public UObject {
public:
    struct FBuildMeshDescriptionsParams { bool bFastBuild, bCommitMeshDescription, bMarkPackageDirty; };
    void BuildFromMeshDescriptions(const TArray<const FMeshDescription*>& Levels, const FBuildMeshDescriptionsParams&) { Vertices = Levels[0]->Vertices; }
    TArray<FStaticMaterial>& GetStaticMaterials() { return Slots; }
    TArray<FStaticMaterial> Slots;
    int32 Vertices = 0;

    void InitResources();
    void SetLightingGuid();
    FStaticMeshSourceModel& AddSourceModel();
    FMeshDescription* CreateMeshDescription(int32, FMeshDescription);
    void CommitMeshDescription(int32);
    void CreateBodySetup();
    UBodySetup* GetBodySetup() const;
};
