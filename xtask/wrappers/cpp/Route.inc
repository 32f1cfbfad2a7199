    // All that is known at one place.
    Result<cutfill_route_sample> sample(double at, cutfill_along along = CUTFILL_ALONG_DISTANCE) const {
        cutfill_route_sample made{};
        return detail::then(samples({&at, 1}, {&made, 1}, along), made);
    }
