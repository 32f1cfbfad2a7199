// What the editor adds to a static mesh. These are only declared, and prove the plugin's syntax.

#pragma once

enum ECollisionTraceFlag { CTF_UseComplexAsSimple };
struct UBodySetup { ECollisionTraceFlag CollisionTraceFlag; };
struct FMeshDescription {};
struct FMeshBuildSettings { bool bRecomputeNormals, bUseFullPrecisionUVs, bGenerateLightmapUVs; };
struct FStaticMeshSourceModel { FMeshBuildSettings BuildSettings; };
struct FStaticMaterial { explicit FStaticMaterial(UMaterialInterface*); };

class UStaticMesh : public UObject {
public:
    void InitResources();
    void SetLightingGuid();
    FStaticMeshSourceModel& AddSourceModel();
    FMeshDescription* CreateMeshDescription(int32, FMeshDescription);
    void CommitMeshDescription(int32);
    TArray<FStaticMaterial>& GetStaticMaterials();
    void CreateBodySetup();
    UBodySetup* GetBodySetup() const;
};
