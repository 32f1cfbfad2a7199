// Usage: client PORT PLAYER honest|recipe|input|rock
// It follows the server's train in lockstep, and walks up a hill. All but the first kind cheat: with a
// pit of their own in the recipe, an input that the server never sent, or a level way into the hill.

#include "wire.hpp"

using namespace cutfill;

int main(int count, char** words) {
    if (count != 4) give_up("Usage: client PORT PLAYER honest|recipe|input|rock");
    const std::string_view kind = words[3];
    // Its spelling is not the server's, which does not matter.
    const World world = World::from_json(kind == "recipe" ? R"({"version": 1, "base": "yamaai",
        "patches": [{"type": "crater", "center": [-20, 10], "radius": 2, "depth": 2}]})" : R"({"base": "yamaai", "version": 1})", SEED).value();

    const int own = socket(AF_INET, SOCK_STREAM, 0);
    const sockaddr_in address = loopback(static_cast<uint16_t>(std::strtoul(words[1], nullptr, 10)));
    if (connect(own, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) give_up("there is no server");
    const Wire server(own);
    server.send_plain(static_cast<uint32_t>(std::strtoul(words[2], nullptr, 10)));
    server.send_plain(world.digest().value());
    while (const auto asked = server.receive_plain<Challenge>()) server.send_bytes(asked->answer(world).value());
    const Bytes snapshot = server.receive_bytes();
    if (snapshot.empty()) return 1;

    Simulation trains = Simulation::restore(world, snapshot).value();
    Collider ground = Collider::of(world).value();
    Vec3 feet = {-8, ground.height(-8, 8).value(), 8};
    for (uint32_t tick = 1; tick <= TICKS; tick++) {
        const Turn turn = server.receive_plain<Turn>().value_or(Turn{});
        if (turn.has_input != 0) trains.apply(turn.input).value();
        if (kind == "input" && tick == 3 * RATE + 5) trains.apply({CUTFILL_INPUT_KIND_AUTOMATIC, 0, 3, 0}).value();
        trains.step().value();

        feet[2] -= 2.0 / RATE;
        if (kind != "rock") feet[1] = ground.floor_under({feet[0], feet[1] + 0.4, feet[2]})->height;
        server.send_plain(State{feet, trains.digest().value()});
    }
    return 0;
}
