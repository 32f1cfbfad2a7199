// What the server and the client say to each other, over TCP on loopback. POSIX only.
//
// Structs go as they are, which suits two ends on one machine. A game has its own protocol.

#pragma once

#include <arpa/inet.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstring>

#include "cutfill_server.hpp"

constexpr uint32_t RATE = 20, TICKS = 6 * RATE, SEED = 7;

// The server's word for one tick. The input counts only if there is one.
struct Turn {
    cutfill_input input;
    uint64_t has_input;
};

// The client's answer, once it has made that tick.
struct State {
    cutfill::Vec3 feet;
    cutfill::Digest digest;
};

[[noreturn]] inline void give_up(const char* why) {
    static_cast<void>(std::fprintf(stderr, "%s\n", why));
    std::exit(2);
}

inline sockaddr_in loopback(uint16_t port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return address;
}

// Messages with their length in front.
class Wire {
public:
    explicit Wire(int connected) : socket_(connected) {
        const int on = 1;
        if (setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) != 0) give_up("there is no connection");
    }
    Wire(const Wire&) = delete;
    Wire& operator=(const Wire&) = delete;
    ~Wire() { close(socket_); }

    void send_bytes(const cutfill::Bytes& message) const {
        const auto length = static_cast<uint32_t>(message.size());
        if (send(socket_, &length, sizeof length, 0) != sizeof length || send(socket_, message.data(), length, 0) != length) {
            give_up("the other end has left");
        }
    }

    cutfill::Bytes receive_bytes() const {
        uint32_t length = 0;
        if (recv(socket_, &length, sizeof length, MSG_WAITALL) != sizeof length || length > 1U << 20U) give_up("a message has no length");
        cutfill::Bytes message(length);
        if (length > 0 && recv(socket_, message.data(), length, MSG_WAITALL) != length) give_up("a message is cut short");
        return message;
    }

    template <class Plain>
    void send_plain(const Plain& value) const {
        cutfill::Bytes message(sizeof value);
        std::memcpy(message.data(), &value, sizeof value);
        send_bytes(message);
    }

    // Nothing, for a message of another size.
    template <class Plain>
    std::optional<Plain> receive_plain() const {
        const cutfill::Bytes message = receive_bytes();
        if (message.size() != sizeof(Plain)) return std::nullopt;
        Plain value{};
        std::memcpy(&value, message.data(), sizeof value);
        return value;
    }

private:
    int socket_;
};
