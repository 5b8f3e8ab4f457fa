package org.lobesmith.renderer.scene;

/** What a map shows beyond its edges, along one axis. */
public enum Wrap {
    REPEAT,
    MIRROR,
    CLAMP
}
