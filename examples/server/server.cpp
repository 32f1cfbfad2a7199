// Usage: server PLAYERS REPLAY
// A headless server with only a recipe and a seed. It prints its port, plays six seconds with those
// who have its world, and writes a replay. Then it runs that again, and says who lied.

#include <csignal>
#include <fstream>
#include <list>
#include <random>
#include <set>

#include "wire.hpp"

using namespace cutfill;

struct Player {
    Player(uint32_t number, int socket) : id(number), wire(socket) {}
    uint32_t id;
    Wire wire;
};

static int listen_on_loopback() {
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    auto* any = reinterpret_cast<sockaddr*>(&address);
    if (bind(listener, any, size) != 0 || listen(listener, 8) != 0 || getsockname(listener, any, &size) != 0) give_up("cannot listen");
    std::printf("port %d\n", ntohs(address.sin_port));
    static_cast<void>(std::fflush(stdout));
    return listener;
}

// The digest says whether the recipe and the seed are ours. The challenge says whether the ground is,
// and where it is not: a client cannot know its answer beforehand.
static bool admits(const World& world, const Player& player) {
    const bool is_same_recipe = player.wire.receive_plain<Digest>() == world.digest().value();
    Nonce nonce{};
    std::random_device entropy;
    for (uint8_t& byte : nonce) byte = static_cast<uint8_t>(entropy());
    const cutfill_grid land = {-64, -64, 1, 129, 129, 0, 0};

    std::optional<Challenge> differing;
    for (Challenge asked = Challenge::about(land, nonce); asked.samples.count > 1; asked = *differing) {
        player.wire.send_plain(asked);
        const auto next = asked.narrowed(asked.answer(world).value(), player.wire.receive_bytes());
        if (!next) return false;
        if (!*next) break;
        differing = **next;
    }
    if (differing) {
        const uint32_t column = differing->samples.first % land.columns, row = differing->samples.first / land.columns;
        std::printf("player %u: other ground, first at x %g, z %g\n", player.id, column - 64.0, row - 64.0);
    }
    if (!is_same_recipe) std::printf("player %u: another recipe\n", player.id);
    return is_same_recipe && !differing;
}

static void play(Match& match, const std::list<Player>& players) {
    for (uint32_t tick = 1; tick <= TICKS; tick++) {
        // The one input of this match: the train is told to run at half its pace.
        const Turn turn = {{CUTFILL_INPUT_KIND_AUTOMATIC, 0, 0.5, 0}, tick == 2 * RATE + 1 ? 1U : 0U};
        if (turn.has_input != 0) match.apply(turn.input).value();
        match.step().value();
        for (const Player& player : players) player.wire.send_plain(turn);
        for (const Player& player : players) {
            const State state = player.wire.receive_plain<State>().value_or(State{});
            const cutfill_sighting seen = {1.0 * tick / RATE, {state.feet[0], state.feet[1], state.feet[2]}, player.id, CUTFILL_STANCE_ON_FOOT};
            // What a client sends may be refused, which must not stop the server.
            const Result<> judged = match.sightings({&seen, 1});
            if (!judged) std::printf("player %u: %s\n", player.id, judged.error().message.c_str());
            if (tick % RATE == 0) match.claim(player.id, tick, state.digest).value();
        }
    }
    match.finish().value();
}

// The same can be done later and elsewhere, with `cutfill verify`.
static void verify(const Bytes& file) {
    static const char* const CHEATS[] = {"underground", "hovering", "too fast", "through a hill", "shot through a hill", "wrong digest"};
    Replay replay = Replay::open().value();
    replay.feed(file).value();
    replay.run().value();
    std::set<std::pair<uint32_t, cutfill_cheat>> said;
    for (const cutfill_offence& own : replay.take_offences().value()) {
        if (own.cheat >= std::size(CHEATS) || !said.emplace(own.player, own.cheat).second) continue;
        std::printf("player %u: %s from %.2f s", own.player, CHEATS[own.cheat], own.time);
        if (own.metres > 0) std::printf(", by %.2f m at x %.1f, z %.1f", own.metres, own.position[0], own.position[2]);
        std::printf("\n");
    }
    std::printf("%s\n", replay.verdict_text().value().c_str());
}

int main(int count, char** words) {
    if (count != 3) give_up("Usage: server PLAYERS REPLAY");
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    const World world = World::from_preset("yamaai", SEED).value();
    const Simulation start = Simulation::start(world, RATE).value();
    Match match = Match::begin(start).value();

    const int listener = listen_on_loopback();
    std::list<Player> players;
    for (unsigned long left = std::strtoul(words[1], nullptr, 10); left > 0; left--) {
        Player& player = players.emplace_back(0, accept(listener, nullptr, nullptr));
        player.id = player.wire.receive_plain<uint32_t>().value_or(0);
        const bool is_admitted = admits(world, player);
        // An empty message ends the questions. A snapshot is a welcome.
        player.wire.send_bytes({});
        player.wire.send_bytes(is_admitted ? start.snapshot().value() : Bytes{});
        if (!is_admitted) players.pop_back();
    }
    play(match, players);

    const Bytes file = match.take_bytes().value();
    if (!std::ofstream(words[2], std::ios::binary).write(reinterpret_cast<const char*>(file.data()), static_cast<std::streamsize>(file.size()))) {
        give_up("cannot write the replay");
    }
    verify(file);
    return 0;
}
