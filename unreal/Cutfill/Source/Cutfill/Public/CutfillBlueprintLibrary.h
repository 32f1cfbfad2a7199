#pragma once

#include "CoreMinimal.h"
#include "Kismet/BlueprintFunctionLibrary.h"

#include "CutfillBlueprintLibrary.generated.h"

class UCutfillWorld;
class USplineComponent;

/**
 * Locations and distances are the level's, in centimetres. A route's name may be left empty for the
 * first. A call that is refused writes why to the log, under LogCutfill, and gives false.
 */
UCLASS()
class CUTFILL_API UCutfillBlueprintLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Recipe is JSON, or a preset's name. Seed is from 0 to 4294967295. If it gives nothing, Error says why. */
	UFUNCTION(BlueprintCallable, Category = "cutfill")
	static UCutfillWorld* CreateCutfillWorld(const FString& Recipe, int64 Seed, FString& Error);

	/** The ground straight below or above a location. */
	UFUNCTION(BlueprintPure, Category = "cutfill")
	static bool GetGround(const UCutfillWorld* Land, FVector Location, FVector& Ground, FVector& Normal);

	/** A river's surface. It gives false where it is dry. */
	UFUNCTION(BlueprintPure, Category = "cutfill")
	static bool GetWater(const UCutfillWorld* Land, FVector Location, FVector& Surface, double& Depth);

	/** How far down a foundation must go, and where a floor clears the ground. Size is along X and Y before the yaw. */
	UFUNCTION(BlueprintPure, Category = "cutfill")
	static bool GetFooting(const UCutfillWorld* Land, FVector Location, FVector2D Size, double Yaw, FVector& Lowest, FVector& Highest);

	UFUNCTION(BlueprintPure, Category = "cutfill|Routes")
	static TArray<FString> GetRouteNames(const UCutfillWorld* Land);

	UFUNCTION(BlueprintPure, Category = "cutfill|Routes")
	static bool GetRouteLength(const UCutfillWorld* Land, const FString& Route, double& Length, bool& bClosed);

	/** Where a vehicle stands, with X forward and the track's bank. */
	UFUNCTION(BlueprintPure, Category = "cutfill|Routes")
	static bool GetRouteTransform(const UCutfillWorld* Land, const FString& Route, double Distance, FTransform& Transform);

	UFUNCTION(BlueprintPure, Category = "cutfill|Routes")
	static bool FindNearestOnRoute(const UCutfillWorld* Land, const FString& Route, FVector Location, double& Distance, FVector& Nearest);

	/** Replaces a spline's points with the route's, at most Spacing apart. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Routes")
	static bool BuildRouteSpline(const UCutfillWorld* Land, const FString& Route, USplineComponent* Spline, double Spacing = 100.0);

	/** Where a route has a chainage, which is in metres, as on its posts. A break may skip it, or repeat it. */
	UFUNCTION(BlueprintPure, Category = "cutfill|Routes")
	static TArray<double> GetDistancesAtChainage(const UCutfillWorld* Land, const FString& Route, double Chainage);

	UFUNCTION(BlueprintPure, Category = "cutfill|Routes")
	static TArray<FString> GetTurnoutNames(const UCutfillWorld* Land);

	/**
	 * Moves a place along the network. Routes and turnouts are indices into their names, and those in
	 * Reversed lead to their branches. Left is what it could not go, at an end or a turnout set against it.
	 */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Routes", meta = (AutoCreateRefTerm = "Reversed"))
	static bool FollowTrack(const UCutfillWorld* Land, UPARAM(ref) int32& Route, UPARAM(ref) double& Distance, UPARAM(ref) bool& bBackward, double By, const TArray<int32>& Reversed, double& Left);

	/** Towns and objectives. A site's length is along its transform's X, and Sizes has its length and its width. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Routes")
	static bool GetSites(const UCutfillWorld* Land, TArray<FString>& Names, TArray<FTransform>& Transforms, TArray<FVector2D>& Sizes);

	/** The routes as a graph. A node may have no name. An edge has the indices of its two nodes and of its route, and its length. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Routes")
	static bool GetRouteGraph(const UCutfillWorld* Land, TArray<FString>& Names, TArray<FVector>& Nodes, TArray<FIntVector>& Edges, TArray<double>& Lengths);

	/** The shortest way between two sites, stations or junctions, as points up to 5 m apart. It is empty if there is none. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Routes")
	static TArray<FVector> FindRoutePath(const UCutfillWorld* Land, const FString& From, const FString& To, bool bByRail = false);

	/** The bytes of any file, for the nodes that take a File or a Grid. */
	UFUNCTION(BlueprintCallable, Category = "cutfill")
	static bool LoadFileBytes(const FString& Path, TArray<uint8>& Bytes);

	/** A recipe from LandXML, or from tables as CSV or xlsx. If it gives nothing, Messages says why; else it has the warnings. */
	UFUNCTION(BlueprintCallable, Category = "cutfill", meta = (AutoCreateRefTerm = "Grades,Markers"))
	static FString ImportSurvey(const TArray<uint8>& File, const TArray<uint8>& Grades, const TArray<uint8>& Markers, FString& Messages);

	/** As CreateCutfillWorld, for a recipe that names the .grid file with these bytes. */
	UFUNCTION(BlueprintCallable, Category = "cutfill")
	static UCutfillWorld* CreateCutfillWorldWithGrid(const FString& Recipe, int64 Seed, const TArray<uint8>& Grid, FString& Error);

	/** A recipe, and its Grid, from a GeoTIFF, an ESRI ASCII grid or a LandXML surface. Over may be a survey's recipe. */
	UFUNCTION(BlueprintCallable, Category = "cutfill")
	static FString ImportElevation(const TArray<uint8>& File, const FString& Over, TArray<uint8>& Grid, FString& Messages);

	/** A change, as bytes to send: a crater at a location. Its measures are in centimetres. */
	UFUNCTION(BlueprintPure, Category = "cutfill|Changes")
	static TArray<uint8> MakeCrater(const UCutfillWorld* Land, FVector Location, double Radius = 400.0, double Depth = 150.0);

	/** The change that leads from the end of a route to a location, a bearing in degrees from north, and a grade. If there is none, Error says why. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Changes")
	static TArray<uint8> MakeConnection(const UCutfillWorld* Land, const FString& Route, const FString& Keys, FVector Location, double Bearing, double Grade, FString& Error);

	/** Any change, from its JSON. */
	UFUNCTION(BlueprintPure, Category = "cutfill|Changes")
	static TArray<uint8> MakeChange(const FString& Json);

	/** The world after a change, which may name the .grid file in Grid. Land stays as it is. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Changes", meta = (AutoCreateRefTerm = "Grid"))
	static UCutfillWorld* ChangeCutfillWorld(const UCutfillWorld* Land, const TArray<uint8>& Change, const TArray<uint8>& Grid, FString& Error);

	/** The cubic metres of earth, and the centimetres of bridge and of tunnel, that a change's route would take. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Changes")
	static bool PriceRoute(const UCutfillWorld* Land, const TArray<uint8>& Change, double& Cut, double& Fill, double& Bridge, double& Tunnel);

	/** Level spots, drawn from the seed and well apart, between which one can walk. */
	UFUNCTION(BlueprintCallable, Category = "cutfill|Changes")
	static TArray<FVector> FindObjectives(const UCutfillWorld* Land, int32 Count = 5);

	/** Whether this build, on this device, gives the recorded bits. It takes a second or more. */
	UFUNCTION(BlueprintCallable, Category = "cutfill")
	static bool RunCutfillSelfTest(FString& Error);
};
