// The function library's nodes for sites, the graph and files.

#include "CutfillBlueprintLibrary.h"

#include "Core/CutfillTile.h"
#include "CutfillGlue.h"
#include "Misc/FileHelper.h"

bool UCutfillBlueprintLibrary::GetSites(const UCutfillWorld* Land, TArray<FString>& Names, TArray<FTransform>& Transforms, TArray<FVector2D>& Sizes)
{
	using namespace CutfillGlue;
	Names.Reset();
	Transforms.Reset();
	Sizes.Reset();
	const auto Sites = cutfill::unreal::sites_of(NativeOf(Land));
	if (!Succeeded(Sites)) return false;
	for (const cutfill::unreal::Site& Site : *Sites)
	{
		Names.Add(ToString(Site.name));
		Transforms.Add(FTransform(FRotator(0, Site.yaw, 0), Land->Origin + ToVector(Site.position)));
		Sizes.Add(FVector2D(Site.size[0], Site.size[1]));
	}
	return true;
}

bool UCutfillBlueprintLibrary::GetRouteGraph(const UCutfillWorld* Land, TArray<FString>& Names, TArray<FVector>& Nodes, TArray<FIntVector>& Edges, TArray<double>& Lengths)
{
	using namespace CutfillGlue;
	Names.Reset();
	Nodes.Reset();
	Edges.Reset();
	Lengths.Reset();
	const auto Graph = cutfill::Graph::of(NativeOf(Land));
	const auto AllNames = Graph ? Graph->node_names() : Graph.error();
	const auto AllNodes = AllNames ? Graph->nodes() : AllNames.error();
	const auto AllEdges = AllNodes ? Graph->edges() : AllNodes.error();
	if (!Succeeded(AllEdges)) return false;
	for (const std::string& Name : cutfill::unreal::lines_of(*AllNames)) Names.Add(ToString(Name));
	for (const cutfill_graph_node& Node : *AllNodes) Nodes.Add(InLevel(Land, Node.position));
	for (const cutfill_graph_edge& Edge : *AllEdges)
	{
		Edges.Add(FIntVector(static_cast<int32>(Edge.from), static_cast<int32>(Edge.to), static_cast<int32>(Edge.route)));
		Lengths.Add((Edge.span[1] - Edge.span[0]) * cutfill::unreal::CENTIMETRES);
	}
	return true;
}

TArray<FVector> UCutfillBlueprintLibrary::FindRoutePath(const UCutfillWorld* Land, const FString& From, const FString& To, bool bByRail)
{
	using namespace CutfillGlue;
	TArray<FVector> Points;
	const auto Path = cutfill::unreal::path_between(NativeOf(Land), ToUtf8(From).c_str(), ToUtf8(To).c_str(), bByRail ? CUTFILL_TRAVEL_RAIL : CUTFILL_TRAVEL_ROAD);
	if (!Succeeded(Path)) return Points;
	for (const cutfill::Vec3& Point : *Path) Points.Add(Land->Origin + ToVector(Point));
	return Points;
}

bool UCutfillBlueprintLibrary::LoadFileBytes(const FString& Path, TArray<uint8>& Bytes)
{
	return FFileHelper::LoadFileToArray(Bytes, *Path);
}
