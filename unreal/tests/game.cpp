// A game's module. It is linked against the plugin's as a library of its own, and runs the actors in the stand-in's world.

#include <thread>

#include "CutfillBlueprintLibrary.h"
#include "CutfillMetro.h"
#include "CutfillRailway.h"
#include "CutfillWalker.h"
#include "CutfillWorld.h"
#include "check.hpp"

using Library = UCutfillBlueprintLibrary;

static thread_local std::size_t allocations = 0;

void* operator new(std::size_t size) {
    allocations++;
    return std::malloc(size);
}
void operator delete(void* own) noexcept { std::free(own); }
void operator delete(void* own, std::size_t) noexcept { std::free(own); }

static void frame() {
    for (auto* mesh : All<UProceduralMeshComponent>()) mesh->BodyInstance.FramesLeft -= mesh->BodyInstance.FramesLeft > 0 ? 1 : 0;
    for (auto* actor : All<AActor>()) actor->Tick(0.05F);
    for (auto* railway : All<UCutfillRailway>()) railway->TickComponent(0.05F, LEVELTICK_All, nullptr);
}

template <class F>
static void until(F holds) {
    // Only so that a fault ends the run.
    constexpr int MOST_FRAMES = 200000;
    int frames = 0;
    for (frame(); !holds(); frame()) {
        CHECK(frames++ < MOST_FRAMES);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

static void settle(ACutfillTerrain* terrain) {
    until([&] { return terrain->IsSettled(); });
}

// With tiles of 32 m.
template <class T = ACutfillTerrain>
static T* new_terrain(const std::string& recipe = "") {
    T* terrain = NewObject<T>();
    if (!recipe.empty()) terrain->Recipe = Widen(recipe).c_str();
    terrain->Cells = 32;
    terrain->Levels = 3;
    return terrain;
}

static APawn* new_player(const FVector& at, bool is_local = true) {
    auto* player = NewObject<APlayerController>();
    player->bIsLocal = is_local;
    player->Possess(NewObject<APawn>());
    player->Pawn->SetActorLocation(at);
    GWorld->Players.Add(player);
    return player->Pawn;
}

// The height of the nearest vertex of cooked ground, within a metre of a place.
static std::optional<double> ground_at(const FVector& at) {
    for (const auto* mesh : All<UProceduralMeshComponent>()) {
        if (!mesh->bBlocks || !mesh->BodyInstance.IsValidBodyInstance() || mesh->bVisible) continue;
        const FVector local = at - mesh->Relative.At;
        for (int32 n = 0; n < mesh->Vertices.Num() && std::fmax(std::fabs(local.X), std::fabs(local.Y)) < 1e4; n++) {
            const FVector& own = mesh->Vertices[n];
            if (std::fabs(own.X - local.X) <= 100 && std::fabs(own.Y - local.Y) <= 100 && mesh->Vertices.Num() > 200) return own.Z + mesh->Relative.At.Z;
        }
    }
    return std::nullopt;
}

static void a_game_calls_the_library_on_the_plugins_world() {
    FString error;
    CHECK(*Library::CreateCutfillWorld(u"planet", 424242, error)->Native->height(12.5, -40) == 24.858777090083855);
}

// The frames take no time here, so the tasks fall far behind.
static void a_fast_player_always_has_ground() {
    APawn* pawn = new_player(FVector(0));
    ACutfillTerrain* terrain = new_terrain("planet");
    static_cast<AActor*>(terrain)->BeginPlay();
    for (int n = 1; n <= 300; n++) {
        if (n % 100 == 0) pawn->AddActorWorldOffset({-300000, 100000, 0});
        frame();
        CHECK(ground_at(pawn->GetActorLocation()));
        // 100 m/s at 20 frames a second.
        pawn->AddActorWorldOffset({400, 300, 0});
        CHECK(ground_at(pawn->GetActorLocation()) && terrain->HasGround(pawn->GetActorLocation()));
    }
    settle(terrain);
    for (const auto* mesh : All<UProceduralMeshComponent>()) {
        CHECK(!mesh->bBlocks || (mesh->Mobility == EComponentMobility::Static && mesh->NavigationUpdates == 1));
    }
    const std::size_t before = allocations;
    for (int n = 0; n < 100; n++) terrain->Tick(0.05F);
    CHECK(allocations == before && terrain->OnSettled.Count > 0);
}

static void a_seam_alone_cooks_nothing() {
    APawn* pawn = new_player({1600, 1600, 0});
    ACutfillTerrain* terrain = new_terrain("planet");
    terrain->Rebuild();
    settle(terrain);
    const auto at_corner = [](double x, bool blocks) {
        std::vector<UProceduralMeshComponent*> found;
        for (auto* mesh : All<UProceduralMeshComponent>()) {
            if (mesh->Relative.At.X == x && mesh->Relative.At.Y == 0 && mesh->bBlocks == blocks) found.push_back(mesh);
        }
        return found;
    };
    // The tile to the east has a coarser neighbour, until the player stands on it.
    const auto solids = at_corner(3200, true), looks = at_corner(3200, false);
    pawn->SetActorLocation({4800, 1600, 0});
    settle(terrain);
    CHECK(solids.size() == 1 && at_corner(3200, true) == solids && at_corner(3200, false) != looks && at_corner(3200, false).size() == looks.size());
}

static void a_server_has_ground_under_every_player_and_clients_get_its_changes() {
    const FVector places[] = {{2000, 3000, 0}, {32000, 0, 0}, {-500000, 90000, 0}};
    for (const FVector& at : places) new_player(at, false);
    ACutfillTerrain* server = new_terrain("planet");
    server->NetMode = NM_DedicatedServer;
    server->bReplicateChanges = true;
    server->Rebuild();
    settle(server);
    for (const FVector& at : places) CHECK(ground_at(at));
    for (const auto* mesh : All<UProceduralMeshComponent>()) CHECK(mesh->bBlocks && !mesh->bVisible && !mesh->Material);

    FString error;
    const double before = *ground_at(places[0]);
    for (int n = 0; n < 2; n++) CHECK(server->ApplyChange(Library::MakeCrater(server->Land, places[0], 600, 150), error));
    until([&] {
        CHECK(ground_at(places[0]));
        return server->IsSettled();
    });
    CHECK(*ground_at(places[0]) < before - 100);

    // It joins late, and has the changes before it has the world.
    ACutfillTerrain* client = new_terrain("planet");
    client->NetMode = NM_Client;
    client->bReplicateChanges = client->bLoadInBackground = true;
    client->bStream = false;
    TArray<FLifetimeProperty> from, to;
    server->GetLifetimeReplicatedProps(from);
    client->GetLifetimeReplicatedProps(to);
    *static_cast<TArray<FCutfillBytes>*>(const_cast<void*>(to[0].Field)) = *static_cast<const TArray<FCutfillBytes>*>(from[0].Field);
    CHECK(client->Rebuild() && !client->Land);
    until([&] { return client->OnLoaded.Count == 1; });
    CHECK(*client->Land->Native->digest() == *server->Land->Native->digest() && client->GetProgress() == 1);
    CHECK(!client->ApplyChange(Library::MakeCrater(client->Land, places[1]), error));
}

static void a_far_recipe_comes_to_the_actor_and_the_origin_moves() {
    ACutfillTerrain* terrain = new_terrain(R"({"version": 1, "layers": [{"type": "grid", "origin": [500000, -5200000], "step": 400, "heights": [[40, 40], [40, 40]]}]})");
    terrain->Rebuild();
    settle(terrain);
    CHECK(ground_at(FVector(0)) == 4000 && terrain->Land->Origin.Y == 519980000);
    terrain->WorldOrigin = {500210, -5199800};
    terrain->SetActorLocation({0, 0, 500});
    frame();
    CHECK(ground_at({-1000, 0, 0}) == 4500);
}

static void the_editor_shows_a_recipe_and_follows_it() {
    GWorld->bIsGame = false;
    GWorld->ViewLocationsRenderedLastFrame.Add({90000, 0, 0});
    ACutfillTerrain* terrain = new_terrain();
    terrain->RecipeAsset = NewObject<UCutfillRecipe>();
    for (const char* height : {"12", "15"}) {
        terrain->RecipeAsset->Json = Widen(std::string(R"({"version": 1, "layers": [{"type": "flat", "height": )") + height + "}]}").c_str();
        CHECK(terrain->RecipeAsset->Check());
        settle(terrain);
        CHECK(ground_at({90000, 0, 0}) == 100 * std::stod(height) && !ground_at(FVector(0)));
    }
    for (const auto* mesh : All<UProceduralMeshComponent>()) CHECK(mesh->HasAnyFlags(RF_Transient));
    terrain->RecipeAsset->Json = uR"({"version": 1, "layers": [{"type": "flat", "hight": 1}]})";
    CHECK(!terrain->RecipeAsset->Check() && terrain->RecipeAsset->Messages.Own.starts_with(u"layers[0].hight: "));
    until([&] { return !terrain->Refusal.IsEmpty(); });
    CHECK(All<UProceduralMeshComponent>().empty() && Logged.size() == 2);
    Logged.clear();
}

static void loading_is_watched_and_cancelled() {
    ACutfillTerrain* terrain = new_terrain("country");
    terrain->bLoadInBackground = true;
    terrain->Rebuild();
    until([&] { return terrain->GetProgress() > 0; });
    CHECK(!terrain->Land && terrain->GetProgress() < 1);
}

static void models_are_instances_and_water_has_its_material() {
    ACutfillTerrain* terrain = new_terrain("yamaai");
    UStaticMesh* cedar = NewObject<UStaticMesh>();
    UMaterialInterface* water = NewObject<UMaterialInterface>();
    terrain->Models.Add(u"cedar", cedar);
    terrain->Materials.Add(ECutfillMaterial::Water, water);
    terrain->LitMaterial = NewObject<UMaterialInterface>();
    terrain->Rebuild();
    settle(terrain);
    std::size_t drawn = 0, wet = 0;
    for (const auto* group : All<UHierarchicalInstancedStaticMeshComponent>()) {
        CHECK(group->bBlocks == (group->Mesh == cedar) && (group->Mesh == cedar || group->Mesh->Vertices > 0));
        for (const FTransform& own : group->Instances) {
            const FVector at = group->Relative.At + own.At;
            drawn += std::fabs(at.X) < 2000 && std::fabs(at.Y) < 2000 ? 1 : 0;
        }
    }
    for (const auto* mesh : All<UProceduralMeshComponent>()) {
        wet += mesh->Material == water ? 1 : 0;
        CHECK(!mesh->bVisible || (mesh->Material == water ? !mesh->bBlocks : mesh->Material == terrain->LitMaterial));
    }
    CHECK(drawn == terrain->Land->Native->placements({-20, -20}, {20, 20})->size() && drawn > 50 && wet > 0);
}

struct ATown : AActor {};

static void a_network_has_its_sites_splines_and_paths() {
    ACutfillTerrain* terrain = new_terrain(file("golden/networks.json"));
    terrain->Seed = 7;
    terrain->bSplineEveryRoute = true;
    terrain->Sites.Add(u"towns", ClassOf<ATown>());
    terrain->Models.Add(u"lamp", NewObject<UStaticMesh>());
    terrain->Rebuild();
    TArray<FString> names;
    TArray<FTransform> poses;
    TArray<FVector2D> sizes;
    CHECK(Library::GetSites(terrain->Land, names, poses, sizes) && names[2] == u"towns-2");
    new_player(poses[2].At);
    settle(terrain);
    CHECK(All<ATown>().size() == 1 && (All<ATown>()[0]->GetActorLocation() - poses[2].At).IsNearlyZero());

    // The path ends at an entrance, which is on an edge of the turned rectangle.
    const TArray<FVector> path = Library::FindRoutePath(terrain->Land, u"towns-0", u"towns-2");
    const FVector end = poses[2].Turn.UnrotateVector(path[path.Num() - 1] - poses[2].At);
    CHECK(std::fabs(std::fmax(std::fabs(end.X) - sizes[2].X / 2, std::fabs(end.Y) - sizes[2].Y / 2)) < 1);
    for (int32 n = 1; n < path.Num(); n++) CHECK((path[n] - path[n - 1]).Size() < 510);
    CHECK(terrain->RouteSplines.Own.size() == static_cast<std::size_t>(Library::GetRouteNames(terrain->Land).Num()));
    CHECK(terrain->RouteSplines.FindRef(u"roads-2")->Points.Num() > 50);
    TArray<FVector> nodes;
    TArray<FIntVector> edges;
    TArray<double> lengths;
    CHECK(Library::GetRouteGraph(terrain->Land, names, nodes, edges, lengths) && names.Num() == nodes.Num() && (nodes[2] - poses[2].At).IsNearlyZero());
}

struct AEngine : AActor {};

static void doors_open_together_and_signals_turn_red() {
    ACutfillTerrain* terrain = new_terrain(R"({"version": 2, "layers": [{"type": "flat"}], "routes": [{"alignment": {"elements": [{"length": 600}]},
        "platforms": [{"at": 60, "length": 60, "doors": 6, "side": "left"}],
        "markers": [{"type": "signal", "at": 5}, {"type": "stop", "at": 85}, {"type": "stop", "at": 550}]}]})");
    terrain->Cells = 128;
    terrain->Levels = 1;
    UCutfillRailway* railway = NewObject<UCutfillRailway>(terrain);
    terrain->Rebuild();
    settle(terrain);
    std::vector<UProceduralMeshComponent*> leaves, lamps;
    for (auto* mesh : All<UProceduralMeshComponent>()) {
        if (mesh->Vertices.Num() == 8) lamps.push_back(mesh);
        else if (mesh->Vertices.Num() > 50 && mesh->Vertices.Num() < 200 && !mesh->bBlocks && mesh->Relative.At.Size() > 2000 && mesh->Relative.At.Z > 50) leaves.push_back(mesh);
    }
    std::sort(leaves.begin(), leaves.end(), [](auto* a, auto* b) { return a->Relative.At.Size() < b->Relative.At.Size(); });
    const auto gap = [&] { return (leaves[0]->Relative.At - leaves[1]->Relative.At).Size(); };
    CHECK(leaves.size() == 12 && std::fabs(gap() - 100) < 1 && lamps.size() == 2 && !lamps[0]->bVisible && lamps[1]->bVisible);

    FCutfillTrain train;
    train.Keys = uR"({"consist": [{"model": "engine", "length": 12}, {"count": 2, "length": 16}]})";
    train.Models.Add(u"engine", ClassOf<AEngine>());
    CHECK(railway->AddTrain(train) == 0);
    for (int n = 0; n < 120; n++) frame();
    const AActor* engine = railway->GetCar(0, 0);
    const FVector stood = engine->GetActorLocation();
    CHECK(engine == All<AEngine>().at(0) && std::fabs((stood - railway->GetCar(0, 1)->GetActorLocation()).Size() - 1400) < 1);
    CHECK(std::fabs(gap() - 300) < 1 && lamps[0]->bVisible && !lamps[1]->bVisible && All<UCutfillDoor>().size() == 16);
    for (const auto* door : All<UCutfillDoor>()) {
        const bool faces_the_screen = std::fabs(engine->Pose().Turn.UnrotateVector(door->InWorld().At - leaves[0]->Relative.At).Y) < 150;
        CHECK(door->Open == (faces_the_screen ? 1 : 0));
    }
    for (int n = 0; n < 500; n++) frame();
    CHECK(engine->Pose().Turn.UnrotateVector(engine->GetActorLocation() - stood).X > 2000 && std::fabs(gap() - 100) < 1);
}

static void the_sample_has_a_walker_and_its_blades_move() {
    APlayerController* player = Cast<APlayerController>(new_player(FVector(0))->Controller);
    ACutfillMetro* metro = new_terrain<ACutfillMetro>();
    metro->Railway->bRuns = false;
    metro->Rebuild();
    player->Held = 'W';
    settle(metro);
    CHECK(Cast<ACutfillWalker>(player->Pawn) && player->Pawn->Input.X > 0 && metro->Railway->GetCar(0, 0));

    const cutfill_turnout turnout = metro->Land->Native->turnouts()->front();
    const FVector pivot = FVector(turnout.through_pivot[0], turnout.through_pivot[2], turnout.through_pivot[1]) * 100;
    player->Pawn->SetActorLocation(pivot);
    settle(metro);
    CHECK(metro->Railway->SetTurnout(0, true) && metro->Railway->Native()->step(300));
    frame();
    // The turn as the library states it, in the world's own right-handed axes.
    const double half = turnout.swing * M_PI / 360;
    const FQuat turn(turnout.axis[0] * std::sin(half), turnout.axis[1] * std::sin(half), turnout.axis[2] * std::sin(half), std::cos(half));
    const FVector wanted = turn.RotateVector({1000, 0, 0});
    int blades = 0;
    for (const auto* mesh : All<UProceduralMeshComponent>()) {
        const FVector found = mesh->Relative.Turn.RotateVector({1000, 0, 0});
        const bool is_turned = (found - FVector(wanted.X, wanted.Z, wanted.Y)).Size() < 0.01;
        const FVector corner(std::round(mesh->Relative.At.X / 3200) * 3200, std::round(mesh->Relative.At.Y / 3200) * 3200, 0);
        blades += is_turned && (mesh->Relative.TransformPosition(pivot - corner) - pivot).Size() < 0.1 ? 1 : 0;
    }
    CHECK(blades == 1 && std::fabs(turnout.swing) > 0.1);
}

int main() {
    for (const auto test : {a_game_calls_the_library_on_the_plugins_world, a_fast_player_always_has_ground, a_seam_alone_cooks_nothing,
                            a_server_has_ground_under_every_player_and_clients_get_its_changes, a_far_recipe_comes_to_the_actor_and_the_origin_moves,
                            the_editor_shows_a_recipe_and_follows_it, loading_is_watched_and_cancelled,
                            models_are_instances_and_water_has_its_material, a_network_has_its_sites_splines_and_paths,
                            doors_open_together_and_signals_turn_red, the_sample_has_a_walker_and_its_blades_move}) {
        UWorld world;
        GWorld = &world;
        test();
        for (auto* terrain : All<ACutfillTerrain>()) terrain->Destroy();
        for (const std::string& line : Logged) std::fprintf(stderr, "%s\n", line.c_str());
        CHECK(Logged.empty() && All<UProceduralMeshComponent>().empty() && All<ATown>().empty() && All<AEngine>().empty());
        Objects.clear();
    }
    return 0;
}
