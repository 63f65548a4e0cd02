package dev.emberfen.game.content.model;

import static java.util.Objects.requireNonNull;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.AccessorDatas;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.impl.DefaultAccessorModel;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Applies sparse accessors, which the glTF library leaves with no data. It is given each as three plain ones instead. */
final class SparseAccessors {
    /** By each one's index, that of its indices; its values follow those. */
    private final Map<Integer, Integer> patches = new LinkedHashMap<>();

    /** Call before the library builds its model. */
    SparseAccessors(GlTF gltf) {
        List<Accessor> given = List.copyOf(Objects.requireNonNullElse(gltf.getAccessors(), List.of()));
        for (int index = 0; index < given.size(); index++) {
            Accessor base = given.get(index);
            AccessorSparse sparse = base.getSparse();
            if (sparse != null) {
                base.setSparse(null);
                patches.put(index, gltf.getAccessors().size());
                gltf.addAccessors(plain(
                        sparse,
                        sparse.getIndices().getBufferView(),
                        sparse.getIndices().getByteOffset(),
                        sparse.getIndices().getComponentType(),
                        "SCALAR"));
                gltf.addAccessors(plain(
                        sparse,
                        sparse.getValues().getBufferView(),
                        sparse.getValues().getByteOffset(),
                        base.getComponentType(),
                        base.getType()));
            }
        }
    }

    private static Accessor plain(
            AccessorSparse sparse, Integer view, @Nullable Integer offset, Integer componentType, String type) {
        Accessor accessor = new Accessor();
        accessor.setCount(sparse.getCount());
        accessor.setBufferView(requireNonNull(view));
        accessor.setByteOffset(offset);
        accessor.setComponentType(componentType);
        accessor.setType(type);
        return accessor;
    }

    void applyTo(GltfModel model) {
        List<AccessorModel> accessors = model.getAccessorModels();
        patches.forEach((index, patch) -> {
            DefaultAccessorModel base = (DefaultAccessorModel) accessors.get(index);
            ByteBuffer dense = base.getAccessorData().createByteBuffer();
            ByteBuffer values = accessors.get(patch + 1).getAccessorData().createByteBuffer();
            int size = base.getElementSizeInBytes();
            for (int each = 0; each < accessors.get(patch).getCount(); each++) {
                dense.put(size * (int) GltfPrimitive.number(accessors.get(patch), each, 0), values, size * each, size);
            }
            base.setAccessorData(AccessorDatas.create(
                    base.getComponentType(), dense, 0, base.getCount(), base.getElementType(), null));
        });
    }
}
