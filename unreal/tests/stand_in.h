// Declarations in the shape of the engine's, written from its documentation, so that a compiler can
// read the plugin's other files. That proves their syntax, and nothing of what the engine does.

#pragma once

#include <cstdint>
#include <utility>

using int32 = int32_t;
using int64 = long long;
using uint8 = uint8_t;
using uint32 = uint32_t;
using TCHAR = char16_t;
enum { INDEX_NONE = -1 };

#define CUTFILL_API
#define THIRD_PARTY_INCLUDES_START
#define THIRD_PARTY_INCLUDES_END
#define UCLASS(...)
#define UENUM(...)
#define UFUNCTION(...)
#define UPARAM(...)
#define UPROPERTY(...)
#define GENERATED_BODY() using Super = ThisClass;
#define TEXT(text) u##text
#define UE_SOURCE_LOCATION u""
#define DECLARE_LOG_CATEGORY_EXTERN(name, ...) extern int name
#define DEFINE_LOG_CATEGORY(name) int name
#define IMPLEMENT_MODULE(type, name)
#define UE_LOG(category, level, ...) Log(category, __VA_ARGS__)
#define UE_CLOG(holds, ...) if (holds) UE_LOG(__VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE(name) struct name { void Broadcast(); }

void Log(int, const TCHAR*, const TCHAR*);
const TCHAR* UTF8_TO_TCHAR(const char*);
const char* TCHAR_TO_UTF8(const TCHAR*);
template <class T> T&& MoveTemp(T& value) { return std::move(value); }
struct FMath { static int32 Max(int32, int32); };

struct FString {
    FString(const TCHAR* = nullptr);
    const TCHAR* operator*() const;
    bool IsEmpty() const;
};
struct FName { FName(const TCHAR*); };

template <class T> struct TArray {
    TArray();
    TArray(const T*, int32);
    void Add(T&&);
    void Append(const T*, int32);
    void Reserve(int32);
    void RemoveAt(int32);
    int32 Num() const;
    const T* GetData() const;
    template <class F> int32 IndexOfByPredicate(F holds) const { return holds(*begin()); }
    T& operator[](int32);
    T* begin() const;
    T* end() const;
};
template <class K, class V> struct TMap {
    struct Pair { K Key; V Value; };
    V FindRef(const K&) const;
    Pair* begin();
    Pair* end();
};

template <class T> struct Pointer {
    bool IsValid() const;
    void Reset();
    T* Get() const;
    T* operator->() const;
    T& operator*() const;
};
template <class T> struct TSharedPtr : Pointer<T> {
    TSharedPtr();
    template <class U> TSharedPtr(TSharedPtr<U>);
};
template <class T> struct TPimplPtr : Pointer<T> {};
template <class T> struct TWeakObjectPtr : Pointer<T> { TWeakObjectPtr(T*); };
template <class T> struct TObjectPtr : Pointer<T> {
    TObjectPtr(T* = nullptr);
    operator T*() const;
};
template <class T> TSharedPtr<T> MakeShared();
template <class T> TSharedPtr<T> MakeShared(T&&);
template <class T, class A> TPimplPtr<T> MakePimpl(A&&);

struct FVector {
    double X, Y, Z;
    static const FVector ZeroVector;
    FVector(double, double, double);
    explicit FVector(double);
    FVector operator+(const FVector&) const;
    FVector operator-(const FVector&) const;
};
struct FVector2D { double X, Y; FVector2D(double, double); };
struct FLinearColor { FLinearColor(float, float, float, float); };
struct FQuat { FQuat(double, double, double, double); };
struct FRotator { FRotator(); };
struct FTransform { FTransform(const FQuat&, const FVector&, const FVector& = FVector(1)); };
struct FRotationMatrix {
    static FRotationMatrix MakeFromXZ(const FVector&, const FVector&);
    FQuat ToQuat() const;
};

struct UObject {
    using ThisClass = UObject;
    virtual ~UObject();
    template <class T> T* CreateDefaultSubobject(FName);
};
template <class T> T* NewObject(UObject* = nullptr);
bool IsValid(const UObject*);
struct UBlueprintFunctionLibrary : UObject {};
class UMaterialInterface : public UObject {};
class UStaticMesh : public UObject {};
struct ConstructorHelpers {
    template <class T> struct FObjectFinder { FObjectFinder(const TCHAR*); TObjectPtr<T> Object; };
};

struct USceneComponent : UObject {
    void SetupAttachment(USceneComponent*);
    void SetRelativeLocation(FVector);
    void RegisterComponent();
    void DestroyComponent();
};
struct UPrimitiveComponent : USceneComponent {
    void SetCollisionProfileName(FName);
    void SetMaterial(int32, UMaterialInterface*);
};
struct UInstancedStaticMeshComponent : UPrimitiveComponent {
    bool SetStaticMesh(UStaticMesh*);
    TArray<int32> AddInstances(const TArray<FTransform>&, bool, bool = false);
};
struct FProcMeshTangent { FProcMeshTangent(float, float, float); };
struct UProceduralMeshComponent : UPrimitiveComponent {
    using UVs = const TArray<FVector2D>&;
    bool bUseAsyncCooking;
    void CreateMeshSection_LinearColor(int32, const TArray<FVector>&, const TArray<int32>&, const TArray<FVector>&, UVs, UVs,
                                       UVs, UVs, const TArray<FLinearColor>&, const TArray<FProcMeshTangent>&, bool);
};
namespace ESplineCoordinateSpace { enum Type { Local, World }; }
class USplineComponent : public UPrimitiveComponent {
public:
    void ClearSplinePoints(bool = true);
    void AddSplinePoint(const FVector&, ESplineCoordinateSpace::Type, bool);
    void SetTangentAtSplinePoint(int32, const FVector&, ESplineCoordinateSpace::Type, bool);
    void SetUpVectorAtSplinePoint(int32, const FVector&, ESplineCoordinateSpace::Type, bool);
    void SetClosedLoop(bool, bool);
    void UpdateSpline();
};

struct APlayerController { void GetPlayerViewPoint(FVector&, FRotator&) const; };
struct UWorld { APlayerController* GetFirstPlayerController() const; };
namespace EEndPlayReason { enum Type { Destroyed }; }
struct AActor : UObject {
    using ThisClass = AActor;
    struct { bool bCanEverTick; } PrimaryActorTick;
    virtual void BeginPlay();
    virtual void EndPlay(EEndPlayReason::Type);
    virtual void Tick(float);
    bool SetRootComponent(USceneComponent*);
    USceneComponent* GetRootComponent() const;
    FVector GetActorLocation() const;
    UWorld* GetWorld() const;
};

namespace UE::Tasks {
enum class ETaskPriority { BackgroundNormal };
template <class T> struct TTask {
    bool IsCompleted() const;
    bool Wait() const;
    T& GetResult();
};
template <class F> auto Launch(const TCHAR*, F&& body, ETaskPriority) { return TTask<decltype(body())>(); }
}  // namespace UE::Tasks
