package org.lobesmith.renderer.gpu;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lobesmith.renderer.gl.GlObject;
import org.lobesmith.renderer.image.ByteImage;
import org.lobesmith.renderer.scene.Box;
import org.lobesmith.renderer.scene.Instance;
import org.lobesmith.renderer.scene.Maps;
import org.lobesmith.renderer.scene.Scene;
import org.lobesmith.renderer.scene.SlotMap;

/** One picture's instances and environment, uploaded. It keeps them from being freed until it changes or closes. */
public final class GpuScene implements GlObject {

    /**
     * An instance that is ready to draw.
     *
     * @param index its place in the scene's list
     * @param scale its transform's largest stretch
     */
    public record Item(
            int index,
            Instance instance,
            GpuGeometry geometry,
            GpuMaps maps,
            Matrix4fc matrix,
            Box bounds,
            float scale,
            boolean mirrored) {}

    private final Device device;
    private List<Instance> instances = List.of();
    private List<Item> items = List.of();

    public GpuScene(Device device) {
        this.device = device;
    }

    public List<Item> items(Scene scene) {
        if (!scene.instances().equals(instances)) {
            instances = List.of();
            items = List.of();
            surfaceUploads().forEach(uploads -> uploads.release(this));
            items = IntStream.range(0, scene.instances().size())
                    .mapToObj(index -> place(index, scene.instances().get(index)))
                    .toList();
            instances = scene.instances();
            surfaceUploads().forEach(Uploads::sweep);
        }
        return items;
    }

    public GpuEnvironment environment(Scene scene) {
        device.environments.release(this);
        GpuEnvironment environment =
                device.environments.hold(this, scene.environment().panorama());
        device.environments.sweep();
        return environment;
    }

    private Item place(int index, Instance instance) {
        Maps maps = instance.maps();
        SlotMap slots = maps.slots();
        GpuMaps uploaded = new GpuMaps(
                maps,
                hold(device.colourMaps, maps.albedo()),
                hold(device.dataMaps, maps.normal()),
                hold(device.dataMaps, maps.roughness()),
                hold(device.dataMaps, maps.occlusion()),
                hold(device.dataMaps, slots == null ? null : slots.regions()));
        Vector3f scale = instance.transform().scale().toJoml();
        boolean mirrored = Math.signum(scale.x) * Math.signum(scale.y) * Math.signum(scale.z) < 0;
        return new Item(
                index,
                instance,
                device.geometries.hold(this, new GpuGeometry.Source(instance.geometry(), !maps.equals(Maps.NONE))),
                uploaded,
                instance.transform().matrix(),
                instance.bounds(),
                Math.abs(scale.get(scale.maxComponent())),
                mirrored);
    }

    private @Nullable GpuMap hold(Uploads<ByteImage, GpuMap> uploads, @Nullable ByteImage image) {
        return image == null ? null : uploads.hold(this, image);
    }

    private List<Uploads<?, ?>> surfaceUploads() {
        return List.of(device.geometries, device.colourMaps, device.dataMaps);
    }

    @Override
    public void close() {
        device.environments.release(this);
        for (Uploads<?, ?> uploads : surfaceUploads()) {
            uploads.release(this);
            uploads.sweep();
        }
    }
}
