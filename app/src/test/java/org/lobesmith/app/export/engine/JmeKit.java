package org.lobesmith.app.export.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.asset.AssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.material.Material;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.texture.Texture;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.platform.commons.support.ReflectionSupport;

/** An exported kit's Java, compiled against the engine alone and called by reflection. */
record JmeKit(Class<?> atlasClass, Class<?> sampleClass, Path resources) {
    static JmeKit compile(Path kit, Path classes) throws IOException, ReflectiveOperationException, URISyntaxException {
        Path engine = Path.of(
                Node.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (Stream<Path> sources = Files.list(kit.resolve("src/main/java/lobesmith"))) {
            Stream<String> options = Stream.of(
                    "-proc:none", "-encoding", "US-ASCII", "-cp", engine.toString(), "-d", classes.toString());
            String[] arguments =
                    Stream.concat(options, sources.map(Path::toString)).toArray(String[]::new);
            assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                    .isZero();
        }
        ClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, JmeKit.class.getClassLoader());
        return new JmeKit(
                loader.loadClass("lobesmith.LobesmithAtlas"),
                loader.loadClass("lobesmith.LobesmithSample"),
                kit.resolve("src/main/resources"));
    }

    JmeKit withResources(Path other) {
        return new JmeKit(atlasClass, sampleClass, other);
    }

    AssetManager assets() {
        AssetManager assets = WindowlessJme.newAssets();
        assets.registerLocator(resources.toString(), FileLocator.class);
        return assets;
    }

    Atlas load(AssetManager assets) {
        return construct(new Class<?>[] {AssetManager.class}, assets);
    }

    Atlas load(AssetManager assets, Function<String, Texture> pipeline) {
        return construct(new Class<?>[] {AssetManager.class, Function.class}, assets, pipeline);
    }

    private Atlas construct(Class<?>[] types, Object... arguments) {
        try {
            return new Atlas(atlasClass.getConstructor(types).newInstance(arguments));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the kit did not load", e);
        }
    }

    void populate(Node scene, ViewPort view, AssetManager assets, Atlas atlas) {
        ReflectionSupport.invokeMethod(
                ReflectionSupport.findMethod(
                                sampleClass, "populate", Node.class, ViewPort.class, AssetManager.class, atlasClass)
                        .orElseThrow(),
                null,
                scene,
                view,
                assets,
                atlas.instance());
    }

    /** A loaded {@code LobesmithAtlas}. */
    record Atlas(Object instance) {
        Material material(int slot) {
            return (Material) call("createMaterial", int.class, slot);
        }

        Material material(String name) {
            return (Material) call("createMaterial", String.class, name);
        }

        Texture texture(String parameter) {
            return material(0).getTextureParam(parameter).getTextureValue();
        }

        List<String> selfCheck(RenderManager manager) {
            return ((List<?>) call("selfCheck", RenderManager.class, manager))
                    .stream().map(String.class::cast).toList();
        }

        private Object call(String name, Class<?> type, Object argument) {
            return ReflectionSupport.invokeMethod(
                    ReflectionSupport.findMethod(instance.getClass(), name, type)
                            .orElseThrow(),
                    instance,
                    argument);
        }
    }
}
