// Unreal's objects, components and world. They behave as its documentation says in what the plugin relies on:
// collision is cooked over some frames, and a static component neither moves nor hangs from a movable one.

#pragma once

#include <cstdlib>
#include <functional>

#include "core.h"

#pragma GCC visibility push(default)

class AActor;
class UObject;
class UWorld;
struct FPropertyChangedEvent;

enum EObjectFlags { RF_NoFlags = 0, RF_Public = 1, RF_Standalone = 2, RF_Transactional = 8, RF_Transient = 64, RF_TextExportTransient = 1 << 20, RF_DuplicateTransient = 1 << 23 };
constexpr EObjectFlags operator|(EObjectFlags A, EObjectFlags B) { return static_cast<EObjectFlags>(int{A} | int{B}); }
enum ENetMode { NM_Standalone, NM_DedicatedServer, NM_Client };
enum ELevelTick { LEVELTICK_All };
namespace EEndPlayReason { enum Type { Destroyed }; }
namespace EComponentMobility { enum Type { Static, Movable }; }
namespace ESplineCoordinateSpace { enum Type { Local, World }; }
enum class ESpawnActorCollisionHandlingMethod { AlwaysSpawn };
struct FActorComponentTickFunction { bool bCanEverTick = false; };
struct FActorSpawnParameters { ESpawnActorCollisionHandlingMethod SpawnCollisionHandlingOverride{}; EObjectFlags ObjectFlags = RF_NoFlags; };
struct FLifetimeProperty { const void* Field; };

// Nothing is collected until a test ends.
inline std::vector<std::unique_ptr<UObject>> Objects;
inline UWorld* GWorld = nullptr;

struct UClass { std::function<UObject*()> Make; };
template <class T> UClass* ClassOf() { static UClass Own{[] { return new T; }}; return &Own; }

class UObject {
public:
    virtual ~UObject() = default;
    virtual void BeginDestroy() {}
    virtual void PostEditChangeProperty(FPropertyChangedEvent&) {}
    virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>&) const {}
    UWorld* GetWorld() const { return GWorld; }
    bool HasAnyFlags(EObjectFlags Any) const { return (Flags & Any) != 0; }
    FName GetFName() const { return {}; }
    bool Modify();
    bool MarkPackageDirty() const;
    void PostEditChange();
    template <class T> T* CreateDefaultSubobject(FName);
    UObject* Outer = nullptr;
    EObjectFlags Flags = RF_NoFlags;
    bool bIsDestroyed = false;
};

template <class T> T* Cast(UObject* Own) { return dynamic_cast<T*>(Own); }
inline bool IsValid(const UObject* Own) { return Own && !Own->bIsDestroyed; }

template <class T> T* Keep(T* Made, UObject* Outer = nullptr, EObjectFlags Flags = RF_NoFlags) {
    Made->Outer = Outer;
    Made->Flags = Flags;
    Objects.emplace_back(Made);
    return Made;
}
template <class T> T* NewObject(UObject* Outer = nullptr, FName = {}, EObjectFlags Flags = RF_NoFlags) { return Keep(new T, Outer, Flags); }
template <class T> T* UObject::CreateDefaultSubobject(FName) { return NewObject<T>(this); }

template <class T> std::vector<T*> All(const UObject* Outer = nullptr) {
    std::vector<T*> Found;
    for (const auto& Own : Objects) {
        if (IsValid(Own.get()) && (!Outer || Own->Outer == Outer) && Cast<T>(Own.get())) Found.push_back(Cast<T>(Own.get()));
    }
    return Found;
}

template <class T> struct TObjectPtr {
    TObjectPtr(T* InOwn = nullptr) : Own(InOwn) {}
    T* Get() const { return Own; }
    T* operator->() const { return Own; }
    operator T*() const { return Own; }
    T* Own;
};
template <class T> struct TWeakObjectPtr {
    TWeakObjectPtr(T* InOwn = nullptr) : Own(InOwn) {}
    bool IsValid() const { return ::IsValid(Own); }
    T* Get() const { return IsValid() ? Own : nullptr; }
    T* operator->() const { return Get(); }
    T& operator*() const { return *Get(); }
    T* Own;
};
template <class T> using TSoftObjectPtr = TWeakObjectPtr<T>;
template <class T> struct TSubclassOf {
    TSubclassOf(UClass* InOwn = nullptr) : Own(InOwn) {}
    UClass* Get() const { return Own; }
    operator UClass*() const { return Own; }
    T* GetDefaultObject() const { static std::map<UClass*, std::unique_ptr<UObject>> Made; if (!Made[Own]) Made[Own].reset(Own->Make()); return Cast<T>(Made[Own].get()); }
    UClass* Own;
};

class UBlueprintFunctionLibrary : public UObject {};
class UDataAsset : public UObject {};
class UMaterialInterface : public UObject {};
#include "meshes.h"
struct ConstructorHelpers {
    template <class T> struct FObjectFinder { explicit FObjectFinder(const TCHAR*) {} T Own; TObjectPtr<T> Object = &Own; };
};

class UActorComponent : public UObject {
public:
    virtual void TickComponent(float, ELevelTick, FActorComponentTickFunction*) {}
    virtual void EndPlay(EEndPlayReason::Type) {}
    virtual void RegisterComponent() { bIsRegistered = true; }
    void UnregisterComponent() { bIsRegistered = false; }
    void DestroyComponent() { bIsDestroyed = true; }
    void AddTickPrerequisiteActor(AActor*) {}
    void SetCanEverAffectNavigation(bool) {}
    AActor* GetOwner() const;
    FActorComponentTickFunction PrimaryComponentTick;
    bool bIsRegistered = false;
    int NavigationUpdates = 0;
};
namespace FNavigationSystem { inline void UpdateComponentData(UActorComponent& Component) { Component.NavigationUpdates++; } }

// A child takes its parent's turn, and has none of its own.
class USceneComponent : public UActorComponent {
public:
    void RegisterComponent() override {
        if (Mobility == EComponentMobility::Static && Parent && Parent->Mobility != Mobility) Logged.push_back("Error: cannot attach a static component");
        UActorComponent::RegisterComponent();
    }
    void SetRelativeTransform(const FTransform& To) {
        if (Mobility == EComponentMobility::Static && bIsRegistered) Logged.push_back("Error: a static component cannot move");
        Relative = To;
    }
    void SetupAttachment(USceneComponent* To) { Parent = To; }
    void SetMobility(EComponentMobility::Type To) { Mobility = To; }
    void SetVisibility(bool bTo) { bVisible = bTo; }
    void SetRelativeLocation(const FVector& To) { SetRelativeTransform({Relative.Turn, To}); }
    void SetWorldLocation(const FVector& To) { SetRelativeLocation(To); }
    void SetWorldTransform(const FTransform& To) { SetRelativeTransform(To); }
    FVector GetRelativeLocation() const { return Relative.At; }
    FTransform InWorld() const { return Parent ? FTransform(Parent->InWorld().Turn, Parent->InWorld().TransformPosition(Relative.At)) : Relative; }
    FTransform Relative;
    USceneComponent* Parent = nullptr;
    EComponentMobility::Type Mobility = EComponentMobility::Movable;
    bool bVisible = true;
};
class UCameraComponent : public USceneComponent { public: bool bUsePawnControlRotation = false; };

class UPrimitiveComponent : public USceneComponent {
public:
    struct { int FramesLeft = -1; bool IsValidBodyInstance() const { return FramesLeft == 0; } } BodyInstance;
    void SetCollisionProfileName(FName Name) { bBlocks = Name.Own == u"BlockAll"; }
    void SetMaterial(int32, UMaterialInterface* To) { Material = To; }
    void SetCustomPrimitiveDataFloat(int32, float To) { CustomData = To; }
    UMaterialInterface* Material = nullptr;
    float CustomData = 0;
    bool bBlocks = false;
};
class UStaticMeshComponent : public UPrimitiveComponent { public: void SetStaticMesh(UStaticMesh* To) { Mesh = To; } UStaticMesh* Mesh = nullptr; };
class UHierarchicalInstancedStaticMeshComponent : public UStaticMeshComponent {
public:
    void AddInstances(const TArray<FTransform>& More, bool) { Instances.Append(More); }
    TArray<FTransform> Instances;
};

struct FProcMeshTangent { FProcMeshTangent(float, float, float) {} };
class UProceduralMeshComponent : public UPrimitiveComponent {
public:
    using UVs = const TArray<FVector2D>&;
    void CreateMeshSection_LinearColor(int32, const TArray<FVector>& InVertices, const TArray<int32>&, const TArray<FVector>&, UVs, UVs, UVs, UVs,
                                       const TArray<FLinearColor>&, const TArray<FProcMeshTangent>&, bool bCollision) {
        Vertices = InVertices;
        if (bCollision) BodyInstance.FramesLeft = bUseAsyncCooking ? 5 : 0;
    }
    TArray<FVector> Vertices;
    bool bUseAsyncCooking = false;
};

inline FMeshDescription BuildMeshDescription(UProceduralMeshComponent* Source) { return {Source->Vertices.Num()}; }

class USplineComponent : public UPrimitiveComponent {
public:
    void ClearSplinePoints(bool = true) { Points.Reset(); }
    void AddSplinePoint(const FVector& At, ESplineCoordinateSpace::Type, bool) { Points.Add(At); }
    void SetTangentAtSplinePoint(int32, const FVector&, ESplineCoordinateSpace::Type, bool) {}
    void SetUpVectorAtSplinePoint(int32, const FVector&, ESplineCoordinateSpace::Type, bool) {}
    void SetClosedLoop(bool, bool) {}
    void UpdateSpline() {}
    TArray<FVector> Points;
};

class AActor : public UObject {
public:
    static UClass* StaticClass() { return ClassOf<AActor>(); }
    virtual void PostActorCreated() {}
    virtual void BeginPlay() {}
    virtual void EndPlay(EEndPlayReason::Type Reason) { for (UActorComponent* Own : All<UActorComponent>(this)) Own->EndPlay(Reason); }
    virtual void Destroyed() {}
    virtual void Tick(float) {}
    virtual bool ShouldTickIfViewportsOnly() const { return false; }
    virtual bool CanChangeIsSpatiallyLoadedFlag() const { return true; }
    void Destroy() {
        EndPlay(EEndPlayReason::Destroyed);
        Destroyed();
        for (UActorComponent* Own : All<UActorComponent>(this)) Own->DestroyComponent();
        bIsDestroyed = true;
    }
    template <class T> T* FindComponentByClass() const { return All<T>(this).empty() ? nullptr : All<T>(this).front(); }
    void SetRootComponent(USceneComponent* To) { Root = To; }
    USceneComponent* GetRootComponent() const { return Root; }
    FTransform& Pose() const { return Root ? Root->Relative : RootlessPose; }
    FVector GetActorLocation() const { return Pose().At; }
    FVector GetActorForwardVector() const { return Pose().Turn.RotateVector({1, 0, 0}); }
    FVector GetActorRightVector() const { return Pose().Turn.RotateVector({0, 1, 0}); }
    void SetActorLocation(const FVector& To) { Pose().At = To; }
    void SetActorLocationAndRotation(const FVector& To, const FQuat& Turn) { Pose() = {Turn, To}; }
    void AddActorWorldOffset(const FVector& By) { Pose().At = Pose().At + By; }
    void SetActorRelativeScale3D(FVector);
    void SetActorLabel(const FString&);
    void SetFolderPath(const FName&);
    void AddInstanceComponent(UActorComponent*);
    ENetMode GetNetMode() const { return NetMode; }
    bool HasAuthority() const { return NetMode != NM_Client; }
    bool GetIsReplicated() const { return bReplicates; }
    FActorComponentTickFunction PrimaryActorTick;
    bool bReplicates = false, bAlwaysRelevant = false, bIsSpatiallyLoaded = true;
    ENetMode NetMode = NM_Standalone;
    USceneComponent* Root = nullptr;
    mutable FTransform RootlessPose;
};
inline AActor* UActorComponent::GetOwner() const { return static_cast<AActor*>(Outer); }
template <class T> struct TInlineComponentArray : std::vector<T> {
    explicit TInlineComponentArray(const AActor* Actor) : std::vector<T>(All<std::remove_pointer_t<T>>(Actor)) {}
};

class APawn : public AActor {
public:
    AActor* GetController() const { return Controller; }
    void AddMovementInput(const FVector& Way, float By) { Input = Input + Way * By; }
    void AddControllerYawInput(float) {}
    void AddControllerPitchInput(float) {}
    AActor* Controller = nullptr;
    FVector Input;
};
class ACharacter : public APawn {};
struct FKey { char Letter; };
struct EKeys { static constexpr FKey W{'W'}, A{'A'}, S{'S'}, D{'D'}; };

class APlayerController : public AActor {
public:
    APawn* GetPawn() const { return Pawn; }
    void Possess(APawn* To) { (Pawn = To)->Controller = this; }
    bool IsLocalController() const { return bIsLocal; }
    void GetPlayerViewPoint(FVector& At, FRotator&) const { if (Pawn) At = Pawn->GetActorLocation(); }
    bool IsInputKeyDown(FKey Key) const { return Key.Letter == Held; }
    void GetInputMouseDelta(float&, float&) const {}
    APawn* Pawn = nullptr;
    bool bIsLocal = true;
    char Held = 0;
};

struct FConstPlayerControllerIterator {
    explicit operator bool() const { return At != End; }
    void operator++() { ++At; }
    const TWeakObjectPtr<APlayerController>& operator*() const { return *At; }
    const TWeakObjectPtr<APlayerController>* operator->() const { return At; }
    const TWeakObjectPtr<APlayerController>*At, *End;
};

class UWorld {
public:
    bool IsGameWorld() const { return bIsGame; }
    APlayerController* GetFirstPlayerController() const { return Players.Num() > 0 ? Players[0].Get() : nullptr; }
    FConstPlayerControllerIterator GetPlayerControllerIterator() const { return {Players.GetData(), Players.GetData() + Players.Num()}; }
    template <class T> T* SpawnActor(const FVector&, const FRotator&);
    template <class T> T* SpawnActor(UClass* Class, const FTransform& At, const FActorSpawnParameters& Parameters) {
        T* Made = Keep(Cast<T>(Class->Make()), nullptr, Parameters.ObjectFlags);
        Made->Pose() = At;
        return Made;
    }
    TArray<TWeakObjectPtr<APlayerController>> Players;
    TArray<FVector> ViewLocationsRenderedLastFrame;
    bool bIsGame = true;
};

#pragma GCC visibility pop

#if WITH_EDITOR
#include "editor.h"
#endif
