    // Its arrays, in an engine's space.
    Result<MeshData> copy(const cutfill_space& space = {}) const {
        const Result<cutfill_mesh_shape> held = shape();
        if (!held) return held.error();
        const auto room = [&held](auto& array, uint64_t count, uint32_t has) {
            array.resize((held->has & has) == has ? static_cast<std::size_t>(count) : 0);
            return array.empty() ? nullptr : array.data();
        };
        MeshData made;
        cutfill_mesh_buffers buffers = mesh_buffers();
        made.material = held->material;
        buffers.vertices = held->vertices;
        buffers.triangles = held->triangles;
        buffers.positions = room(made.positions, 3 * held->vertices, 0);
        buffers.normals = room(made.normals, 3 * held->vertices, CUTFILL_HAS_NORMALS);
        buffers.uvs = room(made.uvs, 2 * held->vertices, CUTFILL_HAS_UVS);
        buffers.colors = room(made.colors, 4 * held->vertices, CUTFILL_HAS_COLORS);
        buffers.weights = room(made.weights, 4 * held->vertices, CUTFILL_HAS_WEIGHTS);
        buffers.indices = room(made.indices, 3 * held->triangles, 0);
        buffers.sources = room(made.sources, held->triangles, 0);
        const Result<uint64_t> kept = copy(space, buffers);
        if (!kept) return kept.error();
        room(made.indices, 3 * *kept, 0);
        room(made.sources, *kept, 0);
        return made;
    }
