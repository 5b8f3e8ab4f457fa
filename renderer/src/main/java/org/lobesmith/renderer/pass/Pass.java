package org.lobesmith.renderer.pass;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.lobesmith.renderer.gl.Owner;
import org.lobesmith.renderer.gl.PassTimer;
import org.lobesmith.renderer.gpu.Device;

/** One step of a frame. It reads what earlier passes returned, and returns something for later ones. */
abstract class Pass extends Owner {
    final Device device;

    private final String name;
    private final Memo<List<?>, Output> drawn = new Memo<>();

    /** The name is the one that timings show. */
    Pass(String name, Device device) {
        this.name = name;
        this.device = device;
    }

    abstract boolean isNeeded(Shot shot);

    abstract Output draw(Shot shot, Outputs earlier);

    /** All that the result depends on, for a pass whose last result stands while these are equal. */
    Optional<List<?>> inputs(Shot shot, Outputs earlier) {
        return Optional.empty();
    }

    /** Drops all work that the next frame could reuse. */
    void forget() {
        drawn.forget();
    }

    final Output run(Shot shot, Outputs earlier, PassTimer timer) {
        Supplier<Output> timed = () -> timer.time(name, () -> draw(shot, earlier));
        return inputs(shot, earlier).map(inputs -> drawn.get(inputs, timed)).orElseGet(timed);
    }
}
