// Trains, rays, digests, audits, objects, budgets and replays, with bad input for each.

#include <math.h>

#include "check.h"

#define HILL                                                                                                    \
    "{\"version\": 1, \"layers\": [{\"type\": \"peak\", \"center\": [0, 40], \"height\": 9, \"spread\": [20, 20]}]," \
    "\"routes\": [{\"name\": \"a\", \"alignment\": {\"elements\": [{\"length\": 400}]},"                         \
    "\"markers\": [{\"type\": \"stop\", \"at\": 120}]}], \"trains\": [{\"name\": \"local\", \"at\": 50, \"dwell\": 60}]}"

static char text[1024];
static uint8_t file[8192];

static void trains(const cutfill_world *world) {
    cutfill_simulation *first, *second;
    cutfill_event events[8];
    cutfill_train train;
    cutfill_car cars[2];
    uint8_t digests[2][32];
    uint64_t count;
    REFUSED(cutfill_simulation_new(world, 0, &first, &error), ARGUMENT, "rate");
    OK(cutfill_simulation_new(world, 20, &first, &error));
    OK(cutfill_simulation_step(first, 600, &error));
    OK(cutfill_simulation_events(first, events, 8, &count, &error));
    CHECK(count == 3 && events[0].kind == CUTFILL_EVENT_KIND_ARRIVED && events[2].kind == CUTFILL_EVENT_KIND_DOORS_OPEN);
    OK(cutfill_simulation_trains(first, &train, 1, &count, &error));
    OK(cutfill_simulation_train_name(first, train.id, text, sizeof text, NULL, &error));
    CHECK(train.front.s == 120 && train.speed == 0 && !strcmp(text, "local"));
    REFUSED(cutfill_simulation_cars(first, 0, 1, cars, 1, &count, &error), BUFFER, "out");
    REFUSED(cutfill_simulation_cars(first, 1, 1, cars, 2, &count, &error), ARGUMENT, "none with the id 1");
    OK(cutfill_simulation_cars(first, 0, 1, cars, 2, &count, &error));
    CHECK(fabs(cars[1].body.position[0] - 90) < 1e-9 && fabs(cars[0].front_bogie.position[0] - 117) < 1e-9);

    OK(cutfill_simulation_snapshot(first, file, sizeof file, &count, &error));
    REFUSED(cutfill_simulation_new_restored(world, file, count - 1, &second, &error), INPUT, "cut short");
    OK(cutfill_simulation_new_restored(world, file, count, &second, &error));
    const cutfill_input unknown = {99, 0, 0, 0}, faster = {CUTFILL_INPUT_KIND_AUTOMATIC, 0, 2, 0};
    REFUSED(cutfill_simulation_apply(second, &unknown, &error), ARGUMENT, "kind");
    OK(cutfill_simulation_digest(first, digests[0], &error));
    OK(cutfill_simulation_digest(second, digests[1], &error));
    CHECK(!memcmp(digests[0], digests[1], 32));
    OK(cutfill_simulation_apply(second, &faster, &error));
    OK(cutfill_simulation_digest(second, digests[1], &error));
    CHECK(memcmp(digests[0], digests[1], 32) != 0);
    cutfill_simulation_free(first);
    cutfill_simulation_free(second);
}

static void ground(const cutfill_world *world) {
    cutfill_collider *collider;
    cutfill_surface surface;
    cutfill_floor under;
    cutfill_hit hits[2];
    double heights[2];
    cutfill_surface_default(&surface, sizeof surface);
    surface.step = 0;
    REFUSED(cutfill_collider_new(world, &surface, 0, &collider, &error), ARGUMENT, "step");
    surface.step = 2, surface.rounding = CUTFILL_ROUNDING_F32, surface.diagonal = CUTFILL_DIAGONAL_OTHER;
    OK(cutfill_collider_new(world, &surface, 0, &collider, &error));
    OK(cutfill_collider_height(collider, 0.5, 40.7, &heights[0], &error));
    OK(cutfill_world_surface_height(world, &surface, 0.5, 40.7, &heights[1], &error));
    OK(cutfill_collider_floor(collider, 0, 1, 40, &under, &error));
    CHECK(heights[0] == heights[1] && under.height == 9 && under.depth == 8 && under.solid == CUTFILL_SOLID_GROUND);
    OK(cutfill_collider_floor(collider, 200, 1, 0, &under, &error));
    CHECK(under.depth == 0 && under.solid == CUTFILL_SOLID_TRACK);

    const cutfill_ray rays[2] = {{{-30, 8.9, 40}, {30, 8.9, 40}}, {{-30, 9.1, 40}, {30, 9.1, 40}}};
    REFUSED(cutfill_collider_cast(collider, rays, 2, hits, 1, &error), BUFFER, "out");
    OK(cutfill_collider_cast(collider, rays, 2, hits, 2, &error));
    CHECK(hits[0].solid == CUTFILL_SOLID_GROUND && fabs(hits[0].distance - 29.9) < 0.1 && hits[1].solid == CUTFILL_SOLID_NONE);
    cutfill_collider_free(collider);
}

// A crater that only touches the sample in column 5 and row 3 is narrowed down to it.
static void agreement(const cutfill_world *world) {
    const cutfill_grid grid = {100, 100, 4, 9, 9, 0, 0};
    const uint8_t nonce[16] = {7};
    cutfill_challenge challenge = {0, 81, 3, 0};
    cutfill_change *crater;
    cutfill_world *other;
    uint8_t answers[2][96];
    uint64_t count;
    cutfill_flag differs = 1;
    OK(cutfill_change_new_crater(120, 112, 1, 0.5, 0, &crater, &error));
    OK(cutfill_world_new_changed(world, crater, &other, &error));
    OK(cutfill_world_digest(world, answers[0], &error));
    OK(cutfill_world_digest(other, answers[1], &error));
    CHECK(memcmp(answers[0], answers[1], 32) != 0);
    while (differs && challenge.count > 1) {
        const cutfill_challenge asked = challenge;
        OK(cutfill_world_answer(world, &grid, &asked, nonce, answers[0], 96, &count, &error));
        OK(cutfill_world_answer(other, &grid, &asked, nonce, answers[1], 96, &count, &error));
        OK(cutfill_challenge_narrow(&grid, &asked, answers[0], count, answers[1], count, &challenge, &differs, &error));
    }
    CHECK(differs && challenge.first == 3 * 9 + 5);
    cutfill_change_free(crater);
    cutfill_world_free(other);
}

static void audit(const cutfill_world *world) {
    const char csv[] = "time;x;y;z;player\n1;-20;0,5;-20;7\n1,1;-20;0,5;-90;7\n";
    const cutfill_sighting sightings[2] = {{1, {0, 2, 40}, 3, CUTFILL_STANCE_ON_FOOT}, {0, {0, 9, 40}, 3, CUTFILL_STANCE_ON_FOOT}};
    const cutfill_shot shot = {2, {-30, 4, 40}, {30, 4, 40}, 4, 0};
    cutfill_audit *own;
    cutfill_offence found[3];
    uint64_t count;
    OK(cutfill_audit_new(world, NULL, NULL, 0, &own, &error));
    REFUSED(cutfill_audit_sightings(own, sightings, 2, &error), ARGUMENT, "sightings[1].time");
    OK(cutfill_audit_shots(own, &shot, 1, &error));
    OK(cutfill_audit_csv(own, csv, strlen(csv), &error));
    REFUSED(cutfill_audit_take_offences(own, found, 2, &count, &error), BUFFER, "out");
    OK(cutfill_audit_take_offences(own, found, 3, &count, &error));
    CHECK(found[0].cheat == CUTFILL_CHEAT_UNDERGROUND && found[0].metres == 7 && found[0].player == 3);
    CHECK(found[1].cheat == CUTFILL_CHEAT_SHOT_THROUGH_HILL && found[2].cheat == CUTFILL_CHEAT_TOO_FAST && found[2].player == 7);
    OK(cutfill_audit_take_offences(own, found, 3, &count, &error));
    CHECK(count == 0);
    cutfill_audit_free(own);
}

static cutfill_verdict verified(uint64_t length, const uint8_t *key) {
    cutfill_replay *replay;
    cutfill_verdict verdict;
    OK(cutfill_replay_new(NULL, NULL, key, NULL, &replay, &error));
    OK(cutfill_replay_feed(replay, file, length, &error));
    OK(cutfill_replay_run(replay, UINT64_MAX, &error));
    OK(cutfill_replay_verdict(replay, &verdict, &error));
    if (verdict.standing == CUTFILL_STANDING_WHOLE) {
        OK(cutfill_replay_note(replay, 0, (uint8_t *)text, sizeof text, &length, &error));
        CHECK(length == 4 && !memcmp(text, "goal", 4));
    }
    cutfill_replay_free(replay);
    return verdict;
}

static void match(const cutfill_world *world) {
    const uint8_t key[32] = {1}, wrong[32] = {0};
    cutfill_simulation *simulation;
    cutfill_match *live;
    cutfill_flag is_right;
    uint64_t length;
    OK(cutfill_simulation_new(world, 20, &simulation, &error));
    OK(cutfill_match_new(simulation, NULL, NULL, NULL, key, &live, &error));
    OK(cutfill_match_step(live, 50, &error));
    REFUSED(cutfill_match_claim(live, 5, 41, wrong, &is_right, &error), ARGUMENT, "tick");
    OK(cutfill_match_claim(live, 5, 40, wrong, &is_right, &error));
    OK(cutfill_match_note(live, "goal", 4, &error));
    OK(cutfill_match_finish(live, &error));
    REFUSED(cutfill_match_step(live, 1, &error), ARGUMENT, "finished");
    OK(cutfill_match_take_bytes(live, file, sizeof file, &length, &error));
    cutfill_match_free(live);
    cutfill_simulation_free(simulation);

    const cutfill_verdict whole = verified(length, key), cut = verified(length - 1, key);
    CHECK(!is_right && whole.standing == CUTFILL_STANDING_WHOLE && whole.tick == 50 && whole.offences == 1);
    CHECK(cut.standing == CUTFILL_STANDING_UNFINISHED && cut.agreed == 40 && verified(length, NULL).standing == CUTFILL_STANDING_ALTERED);
}

// A roof 20 m up, which is then moved away, and a slow player on it.
static void objects(const cutfill_world *world) {
    const double corners[] = {-4, 0, -4, 4, 0, -4, 0, 0, 4};
    const uint32_t triangle[] = {0, 1, 2}, unsound[] = {0, 1, 3};
    const cutfill_object_pose pose = {{0, 20, -50}, {0, 0, 0, 0}, 0}, away = {{90, 20, -50}, {0, 0, 0, 0}, 2};
    cutfill_shape *box, *mesh;
    cutfill_cues *cues;
    cutfill_collider *collider;
    cutfill_floor under;
    REFUSED(cutfill_shape_new_capsule(2, 1, &box, &error), ARGUMENT, "height");
    REFUSED(cutfill_shape_new_mesh(corners, 3, unsound, 1, &mesh, &error), ARGUMENT, "triangles[0]");
    OK(cutfill_shape_new_mesh(corners, 3, triangle, 1, &mesh, &error));
    OK(cutfill_shape_new_box(8, 2, 8, &box, &error));
    OK(cutfill_cues_new(&cues, &error));
    OK(cutfill_collider_new(world, NULL, 0, &collider, &error));
    OK(cutfill_cues_add_object(cues, 5, box, &pose, &error));
    OK(cutfill_cues_add_object(cues, 6, mesh, &pose, &error));
    OK(cutfill_collider_cue(collider, cues, &error));
    OK(cutfill_collider_floor(collider, 0, 30, -50, &under, &error));
    CHECK(under.height == 21 && under.solid == CUTFILL_SOLID_OBJECT && under.route == 5);
    OK(cutfill_cues_move_object(cues, 5, &away, &error));
    OK(cutfill_cues_remove_object(cues, 7, &error));
    REFUSED(cutfill_collider_cue(collider, cues, &error), ARGUMENT, "cues[1]");
    OK(cutfill_collider_floor(collider, 0, 30, -50, &under, &error));
    CHECK(under.height == 20 && under.route == 6);
    OK(cutfill_collider_floor(collider, 90, 30, -50, &under, &error));
    CHECK(under.height == 22 && under.route == 5);

    cutfill_audit *own;
    cutfill_policy slow;
    cutfill_offence found[2];
    uint64_t count;
    cutfill_policy_default(&slow, sizeof slow);
    slow.speed = 1;
    OK(cutfill_audit_new(world, NULL, NULL, 0, &own, &error));
    OK(cutfill_cues_add_object(cues, 5, box, &pose, &error));
    OK(cutfill_cues_set_policy(cues, CUTFILL_SUBJECT_PLAYER, 1, &slow, &error));
    OK(cutfill_audit_cue(own, cues, 0, &error));
    for (uint32_t n = 0; n < 12; n++) {
        const uint32_t second = n / 2;
        const cutfill_sighting seen = {second, {second == 5 ? 3 : 0, 21, -50}, n % 2, CUTFILL_STANCE_ON_FOOT};
        OK(cutfill_audit_sightings(own, &seen, 1, &error));
    }
    OK(cutfill_audit_take_offences(own, found, 2, &count, &error));
    CHECK(count == 1 && found[0].player == 1 && found[0].cheat == CUTFILL_CHEAT_TOO_FAST);
    cutfill_audit_free(own);
    cutfill_collider_free(collider);
    cutfill_cues_free(cues);
    cutfill_shape_free(box);
    cutfill_shape_free(mesh);
}

static void budgets(const cutfill_world *world) {
    cutfill_recipe_options limits;
    cutfill_recipe *crossing, *bounded;
    cutfill_budget *budget;
    cutfill_world *watched;
    cutfill_progress progress;
    double height;
    cutfill_recipe_options_default(&limits, sizeof limits);
    limits.untrusted = 1, limits.max_effort = 5;
    OK(cutfill_budget_new(&limits, &budget, &error));
    OK(cutfill_recipe_new_preset("crossing", &crossing, &error));
    OK(cutfill_recipe_with_budget(crossing, budget, &bounded, &error));
    REFUSED(cutfill_world_new(bounded, 7, NULL, &watched, &error), LIMIT, "5 million steps");
    OK(cutfill_budget_progress(budget, &progress, &error));
    CHECK(progress.steps > 5000000 && progress.share < 1);

    OK(cutfill_world_with_budget(world, budget, &watched, &error));
    OK(cutfill_budget_renew(budget, &error));
    OK(cutfill_world_height(watched, 0, 40, &height, &error));
    OK(cutfill_budget_cancel(budget, &error));
    REFUSED(cutfill_world_height(watched, 0, 40, &height, &error), CANCELLED, "was cancelled");
    OK(cutfill_world_height(world, 0, 40, &height, &error));
    cutfill_world_free(watched);
    cutfill_recipe_free(bounded);
    cutfill_recipe_free(crossing);
    cutfill_budget_free(budget);
}

int main(void) {
    cutfill_world *world = world_of(HILL, 0);
    trains(world);
    ground(world);
    agreement(world);
    audit(world);
    match(world);
    objects(world);
    budgets(world);
    cutfill_world_free(world);
    return 0;
}
