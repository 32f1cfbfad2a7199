// Unreal's space, in plain C++: X, Y and Z are the world's x, z and y, in centimetres.

#pragma once

#include <cmath>

#include "cutfill.hpp"

namespace cutfill::unreal {

constexpr double CENTIMETRES = 100;

inline Vec3 direction(const double* world) { return {world[0], world[2], world[1]}; }

inline Vec3 scaled(const Vec3& vector, double factor) {
    return {vector[0] * factor, vector[1] * factor, vector[2] * factor};
}

inline Vec3 to_unreal(const double* world) { return scaled(direction(world), CENTIMETRES); }

inline Vec3 to_world(const Vec3& unreal) {
    return {unreal[0] / CENTIMETRES, unreal[2] / CENTIMETRES, unreal[1] / CENTIMETRES};
}

inline Vec3 sum(const Vec3& a, const Vec3& b) { return {a[0] + b[0], a[1] + b[1], a[2] + b[2]}; }

// As x, y, z and w.
using Quaternion = std::array<double, 4>;

inline Vec3 turned(const Vec3& vector, const Quaternion& turn) {
    const auto cross = [&](const Vec3& b) {
        return Vec3{turn[1] * b[2] - turn[2] * b[1], turn[2] * b[0] - turn[0] * b[2], turn[0] * b[1] - turn[1] * b[0]};
    };
    const Vec3 once = cross(vector);
    return sum(vector, scaled(sum(scaled(once, turn[3]), cross(once)), 2));
}

inline Vec3 position_of(const cutfill_transform& placed) { return {placed.position[0], placed.position[1], placed.position[2]}; }

inline Quaternion rotation_of(const cutfill_transform& placed) {
    return {placed.rotation[0], placed.rotation[1], placed.rotation[2], placed.rotation[3]};
}

// A built-in model faces -Y. This turns a placement for a mesh that faces +X, as Unreal's do.
inline Quaternion facing_x(const cutfill_transform& placed) {
    const double half = std::sqrt(0.5), x = placed.rotation[0], y = placed.rotation[1];
    const double z = placed.rotation[2], w = placed.rotation[3];
    return {half * (x - y), half * (y + x), half * (z - w), half * (w + z)};
}

// Seen from above, yaw goes clockwise, and a stamp's degrees the other way.
inline double stamp_degrees(double yaw) { return -std::remainder(yaw, 360.0); }

struct SplinePoint {
    Vec3 position;
    // As long as the way to the next point, which is what a spline with whole-number keys takes.
    Vec3 tangent;
    Vec3 up;
};

struct Spline {
    std::vector<SplinePoint> points;
    // Then the first point is not repeated.
    bool closed = false;
};

// Even points, at most `spacing` centimetres apart.
inline Result<Spline> spline_of(const Route& route, double spacing) {
    constexpr double FEWEST_PIECES = 4, MOST_PIECES = 1e6;
    const Result<cutfill_route_shape> shape = route.shape();
    if (!shape) return shape.error();
    const double length = shape->length * CENTIMETRES;
    if (!(spacing > 0 && length / spacing <= MOST_PIECES)) {
        return Error{CUTFILL_ERROR_ARGUMENT, "spacing: give centimetres above 0, for at most a million points"};
    }
    const double pieces = std::fmax(FEWEST_PIECES, std::ceil(length / spacing));
    Spline spline{{}, shape->closed != 0};
    for (int n = 0; n < static_cast<int>(pieces) + (spline.closed ? 0 : 1); n++) {
        const Result<cutfill_route_sample> sample = route.sample(n / pieces, CUTFILL_ALONG_FRACTION);
        if (!sample) return sample.error();
        spline.points.push_back(
            {to_unreal(sample->position), scaled(direction(sample->forward), length / pieces), direction(sample->up)});
    }
    return spline;
}

// The shortest way between two of the graph's nodes, as points at most `spacing` metres apart. It is empty if there is none.
inline Result<std::vector<Vec3>> path_between(const World& world, const char* from, const char* to, cutfill_travel travel, double spacing = 5) {
    const Result<Graph> graph = Graph::of(world);
    const Result<uint32_t> start = graph ? graph->find(from) : graph.error(), goal = start ? graph->find(to) : start.error();
    const auto steps = goal ? graph->path(*start, *goal, travel) : goal.error();
    const auto edges = steps ? graph->edges() : steps.error();
    if (!edges) return edges.error();
    std::vector<Vec3> points;
    for (const cutfill_path_step& step : *steps) {
        const cutfill_graph_edge& edge = (*edges)[step.edge];
        const double first = edge.span[step.backward], last = edge.span[1 - step.backward];
        const int pieces = static_cast<int>(std::fabs(last - first) / spacing) + 1;
        const Result<Route> route = world.route_at(edge.route);
        for (int n = 0; n <= pieces; n++) {
            const auto sample = route ? route->sample(n < pieces ? first + (last - first) * n / pieces : last) : route.error();
            if (!sample) return sample.error();
            points.push_back(to_unreal(sample->position));
        }
    }
    return points;
}

// The library gives a list of names as one text, with a line for each.
inline std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    for (std::size_t from = 0; from < text.size(); from += lines.back().size() + 1) lines.push_back(text.substr(from, text.find('\n', from) - from));
    return lines;
}

}  // namespace cutfill::unreal
