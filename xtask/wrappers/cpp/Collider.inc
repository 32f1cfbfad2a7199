    // The first thing in the way of one ray.
    Result<cutfill_hit> cast(const cutfill_ray& ray) {
        cutfill_hit hit{};
        return detail::then(cast({&ray, 1}, {&hit, 1}), hit);
    }

    // Whether nothing is in the way of one ray.
    Result<bool> sees(const cutfill_ray& ray) {
        const Result<cutfill_hit> hit = cast(ray);
        if (!hit) return hit.error();
        return hit->solid == CUTFILL_SOLID_NONE;
    }
