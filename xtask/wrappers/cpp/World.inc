    // A world without keeping its recipe.
    static Result<World> from_preset(const char* name, uint32_t seed) { return from(Recipe::from_preset(name), seed); }
    static Result<World> from_json(std::string_view json, uint32_t seed) { return from(Recipe::from_json(json), seed); }

    // Fills `out` with level, dry spots that are well apart. See cutfill_world_objectives.
    Result<> objectives(Span<Vec3> out, const cutfill_objective_options& options = objective_options()) const {
        return detail::run(cutfill_world_objectives, get(), static_cast<uint32_t>(out.count), &options,
                           reinterpret_cast<double*>(out.items), 3 * out.count);
    }

private:
    static Result<World> from(const Result<Recipe>& recipe, uint32_t seed) {
        if (!recipe) return recipe.error();
        return from_recipe(*recipe, seed);
    }
