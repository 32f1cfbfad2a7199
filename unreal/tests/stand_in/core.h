// Unreal's macros, containers and vectors, written from its documentation over the standard library.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <future>
#include <iterator>
#include <map>
#include <memory>
#include <string>
#include <vector>

#pragma GCC visibility push(default)

using int32 = int32_t;
using int64 = long long;
using uint8 = uint8_t;
using uint16 = uint16_t;
using uint32 = uint32_t;
// Another type than char, as in the engine, so that a missing conversion does not compile. The tests' text is ASCII.
using TCHAR = char16_t;
enum { INDEX_NONE = -1 };

#define CUTFILL_API __attribute__((visibility("default")))
#define THIRD_PARTY_INCLUDES_START
#define THIRD_PARTY_INCLUDES_END
#define PRAGMA_DISABLE_DEPRECATION_WARNINGS
#define PRAGMA_ENABLE_DEPRECATION_WARNINGS
#define WITH_EDITORONLY_DATA WITH_EDITOR
#define UCLASS(...)
#define UENUM(...)
#define USTRUCT(...)
#define UFUNCTION(...)
#define UPARAM(...)
#define UPROPERTY(...)
// The test script writes Super and StaticClass into each class, as the engine's header tool does.
#define GENERATED_BODY()
#define CLASS_BODY(own, parent) public: using Super = parent; static UClass* StaticClass() { return ClassOf<own>(); } private:
#define TEXT(text) u##text
#define UE_SOURCE_LOCATION u""
#define DECLARE_LOG_CATEGORY_EXTERN(name, ...) extern int name
#define DEFINE_LOG_CATEGORY(name) int name
#define IMPLEMENT_MODULE(type, name)
#define DOREPLIFETIME(type, field) OutLifetimeProps.Add({&(field)})
#define UE_LOG(category, level, format, text) Logged.push_back(std::string(#level ": ") + Narrow(text))
#define UE_CLOG(holds, ...) if (holds) UE_LOG(__VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE(name) struct name { int Count = 0; void Broadcast() { Count++; } }
#define UTF8_TO_TCHAR(text) Widen(text).c_str()
#define TCHAR_TO_UTF8(text) Narrow(text).c_str()

inline std::vector<std::string> Logged;
inline std::string Narrow(std::u16string_view Text) { return {Text.begin(), Text.end()}; }
inline std::u16string Widen(std::string_view Text) { return {Text.begin(), Text.end()}; }
template <class T> T&& MoveTemp(T& Value) { return std::move(Value); }

struct FMath {
    template <class T> static T Max(T A, T B) { return std::max(A, B); }
    template <class T> static T Clamp(T Value, T Least, T Most) { return std::clamp(Value, Least, Most); }
};

struct FString {
    FString(const TCHAR* Text = u"") : Own(Text) {}
    const TCHAR* operator*() const { return Own.c_str(); }
    bool IsEmpty() const { return Own.empty(); }
    FString operator+(const FString& Other) const { return (Own + Other.Own).c_str(); }
    auto operator<=>(const FString&) const = default;
    static FString Printf(const TCHAR*, ...);
    std::u16string Own;
};
struct FName { FName(const TCHAR* Text = u"") : Own(Text) {} FString Own; };
inline const FName NAME_None;

template <class T> struct TArray {
    TArray() = default;
    TArray(const T* First, int32 Count) : Own(First, First + Count) {}
    void Add(T Item) { Own.push_back(std::move(Item)); }
    void Append(const T* First, int32 Count) { Own.insert(Own.end(), First, First + Count); }
    void Append(const TArray& Other) { Append(Other.GetData(), Other.Num()); }
    void Reserve(int32 Count) { Own.reserve(Count); }
    void Reset() { Own.clear(); }
    void RemoveAt(int32 Index) { Own.erase(begin() + Index); }
    int32 Num() const { return static_cast<int32>(Own.size()); }
    const T* GetData() const { return Own.data(); }
    template <class F> bool ContainsByPredicate(F Holds) const { return std::any_of(begin(), end(), Holds); }
    template <class F> int32 IndexOfByPredicate(F Holds) const { return ContainsByPredicate(Holds) ? std::find_if(begin(), end(), Holds) - begin() : INDEX_NONE; }
    T& operator[](int32 Index) { return Own.at(Index); }
    const T& operator[](int32 Index) const { return Own.at(Index); }
    auto begin() const { return Own.begin(); }
    auto end() const { return Own.end(); }
    auto begin() { return Own.begin(); }
    auto end() { return Own.end(); }
    std::vector<T> Own;
};

template <class K, class V> struct TMap {
    struct Pair { K Key; V Value; };
    void Add(const K& Key, V Value) { Own.push_back({Key, std::move(Value)}); }
    void Reset() { Own.clear(); }
    V FindRef(const K& Key) const { for (const Pair& Item : Own) { if (Item.Key == Key) return Item.Value; } return V(); }
    V& operator[](const K&);
    auto begin() const { return Own.begin(); }
    auto end() const { return Own.end(); }
    std::vector<Pair> Own;
};

template <class T> struct TSharedPtr {
    TSharedPtr(std::shared_ptr<T> Made = {}) : Own(std::move(Made)) {}
    template <class U> TSharedPtr(TSharedPtr<U> Other) : Own(std::move(Other.Own)) {}
    bool IsValid() const { return Own != nullptr; }
    void Reset() { Own.reset(); }
    T* Get() const { return Own.get(); }
    T* operator->() const { return Get(); }
    T& operator*() const { return *Own; }
    std::shared_ptr<T> Own;
};
template <class T> using TPimplPtr = TSharedPtr<T>;
template <class T, class... A> TSharedPtr<T> MakeShared(A&&... Given) { return {std::make_shared<T>(std::forward<A>(Given)...)}; }
template <class T, class... A> TPimplPtr<T> MakePimpl(A&&... Given) { return MakeShared<T>(std::forward<A>(Given)...); }

struct FVector {
    double X = 0, Y = 0, Z = 0;
    static const FVector ZeroVector;
    FVector(double InX, double InY, double InZ) : X(InX), Y(InY), Z(InZ) {}
    explicit FVector(double All = 0) : X(All), Y(All), Z(All) {}
    FVector operator+(const FVector& B) const { return {X + B.X, Y + B.Y, Z + B.Z}; }
    FVector operator-(const FVector& B) const { return *this + B * -1; }
    FVector operator*(double By) const { return {X * By, Y * By, Z * By}; }
    FVector operator^(const FVector& B) const { return {Y * B.Z - Z * B.Y, Z * B.X - X * B.Z, X * B.Y - Y * B.X}; }
    double Size() const { return std::hypot(X, Y, Z); }
    bool IsNearlyZero() const { return Size() < 1e-4; }
};
inline const FVector FVector::ZeroVector;
struct FVector2D { double X, Y; FVector2D(double InX, double InY) : X(InX), Y(InY) {} };
struct FIntVector { int32 X, Y, Z; FIntVector(int32 InX, int32 InY, int32 InZ) : X(InX), Y(InY), Z(InZ) {} };
struct FColor { FColor(uint8, uint8, uint8); };
struct FLinearColor {
    float R, G, B, A;
    FLinearColor(float InR, float InG, float InB, float InA) : R(InR), G(InG), B(InB), A(InA) {}
    static FLinearColor FromSRGBColor(const FColor&);
};

struct FQuat {
    double X, Y, Z, W;
    FQuat(double InX, double InY, double InZ, double InW) : X(InX), Y(InY), Z(InZ), W(InW) {}
    FVector RotateVector(const FVector& V) const { const FVector Axis(X, Y, Z), Once = Axis ^ V; return V + (Once * W + (Axis ^ Once)) * 2; }
    FVector UnrotateVector(const FVector& V) const { return FQuat(-X, -Y, -Z, W).RotateVector(V); }
};
// It has only a yaw.
struct FRotator { double Yaw; FRotator(double = 0, double InYaw = 0, double = 0) : Yaw(InYaw) {} };
struct FRotationMatrix {
    static FRotationMatrix MakeFromXZ(const FVector&, const FVector&) { return {}; }
    FQuat ToQuat() const { return {0, 0, 0, 1}; }
};

// It has no scale.
struct FTransform {
    static const FTransform Identity;
    FTransform(const FQuat& InTurn = {0, 0, 0, 1}, const FVector& InAt = FVector(0), const FVector& = FVector(1)) : Turn(InTurn), At(InAt) {}
    FTransform(const FRotator& By, const FVector& InAt, const FVector& = FVector(1)) : FTransform({0, 0, std::sin(By.Yaw * M_PI / 360), std::cos(By.Yaw * M_PI / 360)}, InAt) {}
    FVector GetLocation() const { return At; }
    FQuat GetRotation() const { return Turn; }
    FVector TransformPosition(const FVector& V) const { return At + Turn.RotateVector(V); }
    FQuat Turn;
    FVector At;
};
inline const FTransform FTransform::Identity;

enum { FILEREAD_Silent = 2 };
struct FFileHelper {
    static bool LoadFileToArray(TArray<uint8>& Bytes, const TCHAR* Path, uint32 = 0) {
        std::ifstream File(Narrow(Path), std::ios::binary);
        Bytes.Own.assign(std::istreambuf_iterator<char>(File), {});
        return File.is_open();
    }
    static bool LoadFileToString(FString& Text, const TCHAR* Path) {
        TArray<uint8> Bytes;
        const bool bRead = LoadFileToArray(Bytes, Path);
        Text.Own.assign(Bytes.begin(), Bytes.end());
        return bRead;
    }
};
struct FPaths {
    static FString GetPath(const FString& Path) { return Path.Own.substr(0, Path.Own.rfind('/')).c_str(); }
    static FString Combine(const FString& Folder, const FString& Name) { return Folder + u"/" + Name; }
    static FString ConvertRelativePathToFull(const FString&);
};

namespace UE::Tasks {
enum class ETaskPriority { BackgroundNormal };
template <class T> struct TTask {
    bool IsValid() const { return Own.valid(); }
    bool IsCompleted() const { return !IsValid() || Own.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
    void Wait() const { Own.wait(); }
    decltype(auto) GetResult() { return Own.get(); }
    std::shared_future<T> Own;
};
template <class F> auto Launch(const TCHAR*, F Body, ETaskPriority) { return TTask<decltype(Body())>{std::async(std::launch::async, std::move(Body))}; }
}  // namespace UE::Tasks

#pragma GCC visibility pop
